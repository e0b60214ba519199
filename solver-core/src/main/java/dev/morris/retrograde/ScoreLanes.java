package dev.morris.retrograde;

/**
 * Seven scores side by side in a long, worked on at once. The ninth bit of a lane stops a borrow from reaching the next.
 *
 * <pre>
 *   bits 62..54   ...   17..9    8..0
 *        lane 6         lane 1   lane 0
 * </pre>
 */
final class ScoreLanes {
    static final int COUNT = 7;

    private static final int WIDTH = 9;
    private static final long LOWEST_BITS = ((1L << (COUNT * WIDTH)) - 1) / ((1 << WIDTH) - 1);
    private static final long NINTH_BITS = LOWEST_BITS << 8;

    private ScoreLanes() {}

    /** Up to nine bits in one lane, and zero in the others. */
    static long in(int lane, int bits) {
        return (long) bits << (lane * WIDTH);
    }

    static int score(long lanes, int lane) {
        return (int) (lanes >>> (lane * WIDTH)) & 255;
    }

    /** In each lane, the score of {@code ifSet} where the lane's lowest bit of {@code flags} is set. */
    static long choose(long flags, long ifSet, long ifClear) {
        long chosen = flags & LOWEST_BITS;
        return ifClear ^ ((ifClear ^ ifSet) & ((chosen << 8) - chosen));
    }

    static long max(long a, long b) {
        long excess = (a | NINTH_BITS) - b;
        long noBorrow = excess & NINTH_BITS;
        return b + (excess & (noBorrow - (noBorrow >>> 8)));
    }
}
