package dev.morris.record;

import dev.morris.rules.Position;
import dev.morris.rules.Side;

/**
 * Follows a record's move numbers, to notice a move that is missing or written twice: every move after it would go to
 * the wrong side. A number may stand for a pair of moves or for each one, as long as the record keeps to one habit.
 */
final class Numbering {
    private static final int UNKNOWN = -1;

    private boolean byPly = true;
    private boolean byPair = true;

    /** Pairs in which Black moves first, as some number a game that Black begins. */
    private boolean byPairFromBlack;

    private final Position start;
    private int lastNumber;
    private int lastPlies;

    Numbering(Position start) {
        byPairFromBlack = start.turn() == Side.BLACK;
        this.start = start;
        lastNumber = start.equals(start.variant().start()) ? 1 : UNKNOWN;
    }

    /** The number of the move that follows so many plies; Black's move shares it with White's before it. */
    static int number(Position start, int plies) {
        return (start.turn() == Side.WHITE ? plies : plies + 1) / 2 + 1;
    }

    /** The move's number as it is written before the move: "3." or, for Black, "3...". */
    static String prefix(int number, Side side) {
        return number + (side == Side.WHITE ? "." : "...");
    }

    /** Whether this number can stand after so many plies. */
    boolean admits(int number, int plies) {
        if (lastNumber != UNKNOWN && plies > lastPlies) {
            int step = number - lastNumber;
            byPly &= step == plies - lastPlies;
            byPair &= step == number(start, plies) - number(start, lastPlies);
            byPairFromBlack &= step == plies / 2 - lastPlies / 2;
        }
        lastNumber = number;
        lastPlies = plies;
        return byPly || byPair || byPairFromBlack;
    }
}
