package dev.morris.bitboard;

/**
 * A move in an int.
 *
 * <pre>
 *   bits 14..10   9..5   4..0
 *        from     to     capture      a point, or NONE
 * </pre>
 */
public final class PackedMove {
    /** The origin of a placement, and the capture of a move that takes nothing. */
    public static final int NONE = 31;

    private PackedMove() {}

    public static int of(int from, int to, int capture) {
        return from << 10 | to << 5 | capture;
    }

    public static int from(int move) {
        return move >>> 10;
    }

    public static int to(int move) {
        return move >>> 5 & 31;
    }

    public static int capture(int move) {
        return move & 31;
    }

    public static int moverAfter(int move, int mover) {
        return (mover & ~(1 << from(move))) | 1 << to(move);
    }

    public static int waiterAfter(int move, int waiter) {
        return waiter & ~(1 << capture(move));
    }
}
