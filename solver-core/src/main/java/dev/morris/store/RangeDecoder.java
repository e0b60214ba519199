package dev.morris.store;

/** Turns bytes back into bits. Any bytes decode to something: checksums catch damage, not this class. */
final class RangeDecoder extends BitCoder {
    private final byte[] in;
    private int next;
    private long offset;
    private long range = FULL_RANGE;

    RangeDecoder(byte[] in) {
        this.in = in;
        read(WINDOW_BYTES);
    }

    @Override
    int code(int[] contexts, int context, int ignored) {
        int state = contexts[context];
        long split = split(range, state);
        int bit = (int) ((offset - split) >>> 63);
        contexts[context] = learn(state, bit);
        long ifZero = bit - 1L;
        offset -= split & ifZero;
        range = split + ((range - 2 * split) & ifZero);
        if (range < LEAST_RANGE) {
            range <<= 32;
            read(Integer.BYTES);
        }
        return bit;
    }

    private void read(int bytes) {
        for (int i = 0; i < bytes; i++) {
            offset = offset << 8 | (next < in.length ? in[next++] & 255 : 0);
        }
    }
}
