package dev.morris.bitboard;

/**
 * A position in a long: the one form in which searches, proofs and tables of positions hold it. It is also
 * {@code Position.key()}.
 *
 * <pre>
 *   bit 56         55..52        51..48        47..24        23..0
 *   Black's turn   White's hand  Black's hand  Black's men   White's men
 * </pre>
 */
public final class PackedPosition {
    public static final int BITS = 57;

    private static final int POINTS = (1 << Graph.MOST_POINTS) - 1;
    private static final long BLACK_MOVES = 1L << 56;

    private PackedPosition() {}

    public static long of(int white, int black, boolean blackMoves, int whiteHand, int blackHand) {
        return (blackMoves ? BLACK_MOVES : 0) | (long) (whiteHand << 4 | blackHand) << 48 | (long) black << 24 | white;
    }

    /** The position after a {@link PackedMove}. */
    public static long after(long position, int move) {
        int turn = turn(position);
        long moved = PackedMove.moverAfter(move, mover(position)) ^ mover(position);
        long taken = PackedMove.captures(move);
        long placed = PackedMove.action(move) == Action.PLACE ? 1 : 0;
        return (position ^ BLACK_MOVES ^ moved << (24 * turn) ^ taken << (24 - 24 * turn))
                - (placed << (52 - 4 * turn));
    }

    /** The position before a move that {@link Mechanics#quietUnmoves} lists. */
    public static long before(long position, int unmove) {
        return after(position ^ BLACK_MOVES, unmove) ^ BLACK_MOVES;
    }

    /** The least of a position's mirror images, which stands for them all. */
    public static long canonical(long position, Permutations symmetries) {
        long least = Long.MAX_VALUE;
        for (int symmetry = 0; symmetry < symmetries.count(); symmetry++) {
            least = Math.min(least, image(position, symmetries, symmetry));
        }
        return least;
    }

    public static long image(long position, Permutations symmetries, int symmetry) {
        long black = symmetries.apply(symmetry, black(position));
        return position >>> 48 << 48 | black << 24 | symmetries.apply(symmetry, white(position));
    }

    /** The {@link Material#key} of its numbers of men. */
    public static int material(long position) {
        return Material.key(
                Integer.bitCount(mover(position)),
                Integer.bitCount(waiter(position)),
                moverHand(position),
                waiterHand(position));
    }

    /** A number that falls with every placement and every capture. */
    public static int stock(long position) {
        return Integer.bitCount(white(position) | black(position)) + 2 * (whiteHand(position) + blackHand(position));
    }

    public static boolean blackMoves(long position) {
        return turn(position) != 0;
    }

    private static int turn(long position) {
        return (int) (position >>> 56);
    }

    public static int white(long position) {
        return (int) position & POINTS;
    }

    public static int black(long position) {
        return white(position >>> 24);
    }

    public static int whiteHand(long position) {
        return blackHand(position >>> 4);
    }

    public static int blackHand(long position) {
        return (int) (position >>> 48) & 15;
    }

    // These shift by the turn, as a branch on it would be mispredicted half the time.

    public static int mover(long position) {
        return white(position >>> (24 * turn(position)));
    }

    public static int waiter(long position) {
        return white(position >>> (24 - 24 * turn(position)));
    }

    public static int moverHand(long position) {
        return blackHand(position >>> (4 - 4 * turn(position)));
    }

    public static int waiterHand(long position) {
        return blackHand(position >>> (4 * turn(position)));
    }
}
