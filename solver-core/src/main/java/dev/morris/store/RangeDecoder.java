package dev.morris.store;

/** Turns bytes back into bits or symbols. Any bytes decode to something: checksums catch damage, not this class. */
final class RangeDecoder extends BitCoder {
    private byte[] in = new byte[0];
    private int next;
    private int end;
    private long offset;
    private long range;

    RangeDecoder start(byte[] bytes, int from, int to) {
        in = bytes;
        next = from;
        end = to;
        offset = 0;
        range = FULL_RANGE;
        read(WINDOW_BYTES);
        return this;
    }

    @Override
    int code(int[] contexts, int context, int ignored) {
        int state = contexts[context];
        long split = split(range, state);
        int bit = (int) ((offset - split) >>> 63);
        contexts[context] = learn(state, bit);
        long ifZero = bit - 1L;
        narrow(split & ifZero, split + ((range - 2 * split) & ifZero));
        return bit;
    }

    int symbol(StripModel model, int context) {
        int first = StripModel.firstToken(context);
        long unit = range >>> StripModel.PRECISION;
        int symbol = model.symbolAt(context, first, (int) (offset / unit) & ((1 << StripModel.PRECISION) - 1));
        int start = model.starts[first + symbol];
        narrow(unit * start, unit * (model.starts[first + symbol + 1] - start));
        return symbol;
    }

    /** A number whose values are all equally likely. */
    int plainBits(int bits) {
        long unit = range >>> bits;
        int number = (int) (offset / unit) & ((1 << bits) - 1);
        narrow(unit * number, unit);
        return number;
    }

    private void narrow(long start, long width) {
        offset -= start;
        range = width;
        if (width < LEAST_RANGE) {
            range <<= 32;
            read(Integer.BYTES);
        }
    }

    private void read(int bytes) {
        for (int i = 0; i < bytes; i++) {
            offset = offset << 8 | (next < end ? in[next++] & 255 : 0);
        }
    }
}
