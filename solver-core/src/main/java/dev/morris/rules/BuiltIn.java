package dev.morris.rules;

import java.util.ArrayList;
import java.util.List;

/** What the built-in variants share: their boards, written as in a rules file. */
final class BuiltIn {
    static final String GRID = "a3 b3 c3, a2 b2 c2, a1 b1 c1, a1 a2 a3, b1 b2 b3, c1 c2 c3";
    static final String GRID_WITH_DIAGONALS = GRID + ", a1 b2 c3, a3 b2 c1";

    static final String TWO_SQUARES = "a5 c5 e5, e5 e3 e1, e1 c1 a1, a1 a3 a5, b4 c4 d4, d4 d3 d2, d2 c2 b2, b2 b3 b4";
    static final String CONNECTORS = "c5 c4, e3 d3, c1 c2, a3 b3";
    static final String CROSS = "c1 c2 c3, c2 c3 c4, c3 c4 c5, a3 b3 c3, b3 c3 d3, c3 d3 e3";

    static final String THREE_SQUARES =
            "a7 d7 g7, g7 g4 g1, g1 d1 a1, a1 a4 a7, b6 d6 f6, f6 f4 f2, f2 d2 b2, b2 b4 b6, "
                    + "c5 d5 e5, e5 e4 e3, e3 d3 c3, c3 c4 c5, d7 d6 d5, g4 f4 e4, d1 d2 d3, a4 b4 c4";
    static final String DIAGONALS = "a7 b6 c5, g7 f6 e5, g1 f2 e3, a1 b2 c3";

    static final String THREE_TRIANGLES = "a1 g1 m1, m1 j4 g7, g7 d4 a1, c2 g2 k2, k2 i4 g6, g6 e4 c2, "
            + "e3 g3 i3, i3 h4 g5, g5 f4 e3, a1 c2 e3, m1 k2 i3, g7 g6 g5";

    static final String PICARIA = "a1 c1 e1, a3 c3 e3, a5 c5 e5, a1 a3 a5, c1 c3 c5, e1 e3 e5, a1 b2 c3, b2 c3 d4, "
            + "c3 d4 e5, a5 b4 c3, b4 c3 d2, c3 d2 e1, a3 b2 c1, c1 d2 e3, e3 d4 c5, c5 b4 a3";

    static final String SPOKES = "d7 d4 d1, f6 d4 b2, g4 d4 a4, f2 d4 b6";
    static final String RIM = "d7 f6 g4 f2 d1 b2 a4 b6 d7";

    static final String TSORO = "c3 b2 a1, c3 c2 c1, c3 d2 e1, b2 c2 d2, a1 c1 e1";

    private static final List<Board> BOARDS = new ArrayList<>();

    private BuiltIn() {}

    /** A variant from entries such as "men = 6", each in its usual spelling. A test checks them, so start-up need not. */
    static Variant define(String name, String title, String... entries) {
        Definition definition = new Definition().with(RuleKey.NAME, name).with(RuleKey.TITLE, title);
        for (String entry : entries) {
            int equals = entry.indexOf(" = ");
            definition.with(RuleKey.spelt(entry.substring(0, equals)), entry.substring(equals + 3));
        }
        return new Variant(definition, /* sharesBoard= */ true);
    }

    /** Built-in variants on one board give the same object, which programs may compare with {@code ==}. */
    static synchronized Board sharedBoard(Definition definition) {
        Board board = definition.board();
        if (!BOARDS.contains(board)) {
            BOARDS.add(board);
        }
        return BOARDS.get(BOARDS.indexOf(board));
    }
}
