package dev.morris.bitboard;

/**
 * A move in an int. A placement has no origin, and a pass has no target either. The second capture is stored with its
 * bits inverted, so that they are all zero in a move without one.
 *
 * <pre>
 *   bits 19..15                    14..10   9..5   4..0
 *        second capture, inverted  from     to     capture      each a point, or NONE
 * </pre>
 */
public final class PackedMove {
    public static final int NONE = 31;
    public static final int PASS = of(NONE, NONE, NONE);

    /** Shifting by {@link #NONE} sets the sign bit, which this mask drops. */
    private static final int POINTS = Integer.MAX_VALUE;

    private PackedMove() {}

    public static int of(int from, int to, int capture) {
        return from << 10 | to << 5 | capture;
    }

    /** The captures may come in either order, and are kept in reading order. */
    public static int of(int from, int to, int capture, int secondCapture) {
        return (Math.max(capture, secondCapture) ^ NONE) << 15 | of(from, to, Math.min(capture, secondCapture));
    }

    public static int from(int move) {
        return move >>> 10 & 31;
    }

    public static int to(int move) {
        return move >>> 5 & 31;
    }

    public static int capture(int move) {
        return move & 31;
    }

    private static int secondCapture(int move) {
        return (move >>> 15) ^ NONE;
    }

    /** The bitboard of the men taken. */
    public static int captures(int move) {
        return (1 << capture(move) | 1 << secondCapture(move)) & POINTS;
    }

    public static Action action(int move) {
        return from(move) == NONE && move != PASS ? Action.PLACE : Action.MOVE;
    }

    public static int moverAfter(int move, int mover) {
        return ((mover & ~(1 << from(move))) | 1 << to(move)) & POINTS;
    }

    public static int waiterAfter(int move, int waiter) {
        return waiter & ~captures(move);
    }

    /** Whether a move neither places nor captures. A pass is quiet. */
    public static boolean isQuiet(int move) {
        return action(move) == Action.MOVE && captures(move) == 0;
    }
}
