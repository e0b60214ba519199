package dev.morris.rules;

/** The boards, as the straight lines drawn on them. */
final class Boards {
    private static final String GRID = "a3b3c3 a2b2c2 a1b1c1 a1a2a3 b1b2b3 c1c2c3";
    private static final String TWO_SQUARES = "a5c5e5 e5e3e1 e1c1a1 a1a3a5 b4c4d4 d4d3d2 d2c2b2 b2b3b4";
    private static final String CONNECTORS = "c5c4 e3d3 c1c2 a3b3";

    static final Board NINE_POINTS = new Board(GRID + " a1b2c3 a3b2c1", "");
    static final Board NINE_POINTS_NO_DIAGONALS = new Board(GRID, "");
    static final Board SIXTEEN_POINTS = new Board(TWO_SQUARES, CONNECTORS);
    static final Board SIXTEEN_POINTS_SHORT_MILLS = new Board(TWO_SQUARES + " " + CONNECTORS, "");
    static final Board TWENTY_FOUR_POINTS = new Board(
            "a7d7g7 g7g4g1 g1d1a1 a1a4a7 b6d6f6 f6f4f2 f2d2b2 b2b4b6 c5d5e5 e5e4e3 e3d3c3 c3c4c5 "
                    + "d7d6d5 g4f4e4 d1d2d3 a4b4c4",
            "");

    private Boards() {}
}
