package dev.morris.store;

/**
 * What the two directions of an adaptive binary range coder share. Both have the same method, so one model drives
 * encoding and decoding, and they cannot drift apart.
 */
abstract class BitCoder {
    /** The coder's window is 56 bits wide. */
    static final int WINDOW_BYTES = 7;

    static final long FULL_RANGE = 1L << 56;

    /** Below this, the window moves on by four bytes. */
    static final long LEAST_RANGE = 1L << 24;

    /** A context that has seen nothing: even odds. See {@link #learn} for the layout. */
    static final int FRESH = 1 << 29;

    private static final int MOST_SEEN = 63;

    /** By bits seen, 2^16 / (seen + 2): the first bits move the odds far, later ones little. */
    private static final int[] RATES = new int[MOST_SEEN + 1];

    static {
        for (int seen = 0; seen <= MOST_SEEN; seen++) {
            RATES[seen] = (1 << 16) / (seen + 2);
        }
    }

    /** Codes a bit in a context and returns it. A decoder ignores the bit passed in. */
    abstract int code(int[] contexts, int context, int bit);

    /** The part of a range that stands for a one: never none of it, never all. */
    static long split(long range, int state) {
        return (range >>> 16) * (state >>> 14 | 1);
    }

    /**
     * A context's state after a bit.
     *
     * <pre>
     *   bits 29..8                        5..0
     *        chance of a one, in 2^22ths  bits seen
     * </pre>
     */
    static int learn(int state, int bit) {
        int seen = state & MOST_SEEN;
        int error = (-bit & 0x3FFFFF) - (state >>> 8);
        return state + ((int) (((long) error * RATES[seen]) >> 16) << 8) + ((seen - MOST_SEEN) >>> 31);
    }
}
