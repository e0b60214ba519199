package dev.morris.bitboard;

/** Whether a position ends the game, and why. */
public enum Ending {
    NONE,
    /** The waiter has a mill, in a game without captures. */
    LINE,
    TOO_FEW_MEN,
    /** The mover has no move, and loses for it. */
    BLOCKED,
    /** The mover has no move, which draws. */
    STALEMATE,
    FULL_BOARD;

    public boolean isLoss() {
        return this == LINE || this == TOO_FEW_MEN || this == BLOCKED;
    }
}
