package dev.morris.rules;

import static dev.morris.rules.RuleKey.BANNED_OPENINGS;
import static dev.morris.rules.RuleKey.BANNED_PLACEMENTS;
import static dev.morris.rules.RuleKey.CAPTURES;
import static dev.morris.rules.RuleKey.FLYING;
import static dev.morris.rules.RuleKey.FULL_BOARD_DRAWS;
import static dev.morris.rules.RuleKey.JUMPS;
import static dev.morris.rules.RuleKey.LINES;
import static dev.morris.rules.RuleKey.MEN;
import static dev.morris.rules.RuleKey.MOVE_LIMIT;
import static dev.morris.rules.RuleKey.PATHS;

/**
 * The built-in variants, in the keys and values of a rules file. A test checks them, so that start-up need not. Tables
 * store this text, so even the order of the lines must stay.
 */
final class BuiltIn {
    private static final String GRID = "a3 b3 c3, a2 b2 c2, a1 b1 c1, a1 a2 a3, b1 b2 b3, c1 c2 c3";

    private static final String TWO_SQUARES =
            "a5 c5 e5, e5 e3 e1, e1 c1 a1, a1 a3 a5, b4 c4 d4, d4 d3 d2, d2 c2 b2, b2 b3 b4";
    private static final String CONNECTORS = "c5 c4, e3 d3, c1 c2, a3 b3";
    private static final String CROSS = "c1 c2 c3, c2 c3 c4, c3 c4 c5, a3 b3 c3, b3 c3 d3, c3 d3 e3";

    private static final String THREE_SQUARES =
            "a7 d7 g7, g7 g4 g1, g1 d1 a1, a1 a4 a7, b6 d6 f6, f6 f4 f2, f2 d2 b2, b2 b4 b6, "
                    + "c5 d5 e5, e5 e4 e3, e3 d3 c3, c3 c4 c5, d7 d6 d5, g4 f4 e4, d1 d2 d3, a4 b4 c4";

    private static final String THREE_TRIANGLES = "a1 g1 m1, m1 j4 g7, g7 d4 a1, c2 g2 k2, k2 i4 g6, g6 e4 c2, "
            + "e3 g3 i3, i3 h4 g5, g5 f4 e3, a1 c2 e3, m1 k2 i3, g7 g6 g5";

    private static final String GRID_AND_DIAMOND = "a1 c1 e1, a3 c3 e3, a5 c5 e5, a1 a3 a5, c1 c3 c5, e1 e3 e5, "
            + "a1 b2 c3, b2 c3 d4, c3 d4 e5, a5 b4 c3, b4 c3 d2, c3 d2 e1, a3 b2 c1, c1 d2 e3, e3 d4 c5, c5 b4 a3";

    private static final Definition THREE_IN_A_ROW =
            Definition.DEFAULTS.with(MEN, "3").with(CAPTURES, "no");

    static final Definition THREE = THREE_IN_A_ROW
            .labelled("three", "Three Men's Morris")
            .with(LINES, GRID + ", a1 b2 c3, a3 b2 c1")
            .with(MOVE_LIMIT, "50");
    static final Definition THREE_NO_CENTRE = THREE.labelled(
                    "three-no-centre", "Three Men's Morris with the centre ban")
            .with(BANNED_OPENINGS, "b2");
    static final Definition THREE_NO_DIAGONALS = THREE.labelled(
                    "three-no-diagonals", "Three Men's Morris without diagonals")
            .with(LINES, GRID);
    static final Definition NINE_HOLES =
            THREE_NO_DIAGONALS.labelled("nine-holes", "Nine Holes").with(FLYING, "yes");
    static final Definition ACHI = THREE.labelled("achi", "Achi").with(MEN, "4");

    static final Definition TSORO_YEMATATU = THREE_IN_A_ROW
            .labelled("tsoro-yematatu", "Tsoro Yematatu")
            .with(LINES, "c3 b2 a1, c3 c2 c1, c3 d2 e1, b2 c2 d2, a1 c1 e1")
            .with(JUMPS, "yes");
    static final Definition ROTA = THREE_IN_A_ROW
            .labelled("rota", "Rota")
            .with(LINES, "d7 d4 d1, f6 d4 b2, g4 d4 a4, f2 d4 b6")
            .with(PATHS, "d7 f6 g4 f2 d1 b2 a4 b6 d7");
    static final Definition SHISIMA = ROTA.labelled("shisima", "Shisima").with(RuleKey.START, "B/BB/.../WW/W w 0 0");
    static final Definition PICARIA = THREE_IN_A_ROW
            .labelled("picaria", "Picaria")
            .with(LINES, GRID_AND_DIAMOND)
            .with(BANNED_PLACEMENTS, "c3");

    static final Definition FIVE =
            define("five", "Five Men's Morris", "5", TWO_SQUARES).with(PATHS, CONNECTORS);
    static final Definition FIVE_FLYING =
            FIVE.labelled("five-flying", "Five Men's Morris with flying").with(FLYING, "yes");
    static final Definition SIX = FIVE.labelled("six", "Six Men's Morris").with(MEN, "6");
    static final Definition SIX_FLYING =
            SIX.labelled("six-flying", "Six Men's Morris with flying").with(FLYING, "yes");
    static final Definition SIX_GHANA =
            define("six-ghana", "Six Men's Morris, Ghana rules", "6", TWO_SQUARES + ", " + CONNECTORS);
    static final Definition SIX_TRIANGLE =
            define("six-triangle", "Six Men's Morris on the triangular board", "6", THREE_TRIANGLES);
    static final Definition SEVEN = define("seven", "Seven Men's Morris", "7", TWO_SQUARES + ", " + CROSS);

    static final Definition NINE =
            define("nine", "Nine Men's Morris", "9", THREE_SQUARES).with(FLYING, "yes");
    static final Definition LASKER =
            NINE.labelled("lasker", "Lasker Morris").with(MEN, "10").with(RuleKey.MOVE_WHILE_PLACING, "yes");
    static final Definition TWELVE = NINE.labelled("twelve", "Twelve Men's Morris")
            .with(MEN, "12")
            .with(LINES, THREE_SQUARES + ", a7 b6 c5, g7 f6 e5, g1 f2 e3, a1 b2 c3")
            .with(FULL_BOARD_DRAWS, "yes");

    private BuiltIn() {}

    private static Definition define(String name, String title, String men, String lines) {
        return Definition.DEFAULTS.labelled(name, title).with(MEN, men).with(LINES, lines);
    }
}
