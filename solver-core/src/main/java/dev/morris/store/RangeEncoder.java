package dev.morris.store;

import java.util.Arrays;

/** A range encoder with carry propagation: turns bits, or symbols of known frequency, into bytes. */
final class RangeEncoder extends BitCoder {
    private byte[] out = new byte[1 << 12];
    private int length;
    private long low;
    private long range = FULL_RANGE;

    void reset() {
        length = 0;
        low = 0;
        range = FULL_RANGE;
    }

    @Override
    int code(int[] contexts, int context, int bit) {
        int state = contexts[context];
        contexts[context] = learn(state, bit);
        long split = split(range, state);
        // The bits are close to random, so masks choose where a branch would often be guessed wrong.
        long ifZero = bit - 1L;
        low += split & ifZero;
        range = split + ((range - 2 * split) & ifZero);
        if (range < LEAST_RANGE) {
            shift();
        }
        return bit;
    }

    /** Codes the symbol that covers {@code frequency} of 2^{@code precision} points, from {@code start} on. */
    void symbol(int start, int frequency, int precision) {
        long unit = range >>> precision;
        low += unit * start;
        range = unit * frequency;
        if (range < LEAST_RANGE) {
            shift();
        }
    }

    private void shift() {
        if (length + Integer.BYTES > out.length) {
            out = Arrays.copyOf(out, 2 * out.length);
        }
        boolean carry = low >= FULL_RANGE;
        for (int at = length - 1; carry; at--) {
            carry = ++out[at] == 0;
        }
        for (int bits = 48; bits >= 24; bits -= 8) {
            out[length++] = (byte) (low >>> bits);
        }
        low = (low & (LEAST_RANGE - 1)) << 32;
        range <<= 32;
    }

    /**
     * Ends on as many zeros as it can, and drops them, since a decoder reads zeros past the end. Returns the length.
     */
    int finish() {
        long dropped = Long.highestOneBit(range) - 1;
        low = (low + dropped) & ~dropped;
        shift();
        while (length > 0 && out[length - 1] == 0) {
            length--;
        }
        return length;
    }

    /** The bytes so far, in an array that may be longer. */
    byte[] bytes() {
        return out;
    }
}
