package dev.morris.index;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * SWAR ("SIMD within a register"): eight unsigned bytes side by side in a long, worked on at once.
 *
 * <pre>
 *   lane       7          ...   1          0
 *   LOW_BITS   00000001   ...   00000001   00000001
 *   TOP_BITS   10000000   ...   10000000   10000000
 * </pre>
 */
public final class ByteLanes {
    public static final int COUNT = Long.BYTES;
    public static final long LOW_BITS = 0x0101010101010101L;
    public static final long TOP_BITS = LOW_BITS << 7;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private ByteLanes() {}

    public static long read(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    public static void write(byte[] bytes, int at, long lanes) {
        LONGS.set(bytes, at, lanes);
    }

    /** Rounds a number of lanes up to whole longs. */
    public static int roundUp(int lanes) {
        return (lanes + COUNT - 1) & -COUNT;
    }

    /** A byte whose bit n is the lowest bit of lane n. The product moves each of them to the top byte. */
    public static int gatherLowBits(long lanes) {
        return (int) (((lanes & LOW_BITS) * 0x0102040810204080L) >>> 56);
    }

    /** Turns each lane that holds 1 into 255. */
    public static long widen(long lowBits) {
        return (lowBits << 8) - lowBits;
    }

    /** In each lane, {@code ifSet} where {@code lowBits} holds 1, and {@code ifClear} where it holds 0. */
    public static long choose(long lowBits, long ifSet, long ifClear) {
        return ifClear ^ ((ifClear ^ ifSet) & widen(lowBits));
    }

    /** The top bit of each lane in which a > b, unsigned: there the mean of a and 255 - b is at least 128. */
    public static long greater(long a, long b) {
        return ((a & ~b) + (~(a ^ b) >>> 1 & ~TOP_BITS)) & TOP_BITS;
    }

    public static long max(long a, long b) {
        long greater = greater(a, b);
        return b ^ ((a ^ b) & ((greater << 1) - (greater >>> 7)));
    }

    /** The top bit of each lane that is zero: adding 127 carries into that bit from any other low seven bits. */
    public static long zeros(long lanes) {
        return ~(((lanes & ~TOP_BITS) + ~TOP_BITS) | lanes | ~TOP_BITS);
    }

    /** Has a top bit set just if some lane is zero. Cheaper than {@link #zeros}, but it does not tell which. */
    private static long borrows(long lanes) {
        return (lanes - LOW_BITS) & ~lanes;
    }

    /** Lists in {@code out}, in any order, the offsets from {@code start} of a byte, and returns their number. */
    public static int findAll(byte[] bytes, int start, int length, int wanted, int[] out) {
        int count = 0;
        int offset = 0;
        long pattern = wanted * LOW_BITS;
        for (; offset <= length - 4 * COUNT; offset += 4 * COUNT) {
            long first = read(bytes, start + offset) ^ pattern;
            long second = read(bytes, start + offset + COUNT) ^ pattern;
            long third = read(bytes, start + offset + 2 * COUNT) ^ pattern;
            long fourth = read(bytes, start + offset + 3 * COUNT) ^ pattern;
            if (((borrows(first) | borrows(second) | borrows(third) | borrows(fourth)) & TOP_BITS) == 0) {
                continue;
            }
            // Bit n of a lane is for the nth long.
            long hits = zeros(first) >>> 7 | zeros(second) >>> 6 | zeros(third) >>> 5 | zeros(fourth) >>> 4;
            for (; hits != 0; hits &= hits - 1) {
                int bit = Long.numberOfTrailingZeros(hits);
                out[count++] = offset + (bit & 7) * COUNT + (bit >>> 3);
            }
        }
        for (; offset < length; offset++) {
            if (bytes[start + offset] == (byte) wanted) {
                out[count++] = offset;
            }
        }
        return count;
    }

    /** Transposes each eight longs as an 8 by 8 matrix of bytes, by swapping blocks of 4 by 4, 2 by 2 and 1 by 1. */
    public static void transposeSquares(long[] longs) {
        for (int at = 0; at <= longs.length - COUNT; at += COUNT) {
            for (int i = 0; i < 4; i++) {
                exchange(longs, at + i, 4, 0x00000000FFFFFFFFL);
            }
            for (int i = 0; i < 4; i++) {
                exchange(longs, at + i + (i & 2), 2, 0x0000FFFF0000FFFFL);
            }
            for (int i = 0; i < 4; i++) {
                exchange(longs, at + 2 * i, 1, 0x00FF00FF00FF00FFL);
            }
        }
    }

    private static void exchange(long[] longs, int at, int distance, long mask) {
        long difference = ((longs[at] >>> (distance * Byte.SIZE)) ^ longs[at + distance]) & mask;
        longs[at] ^= difference << (distance * Byte.SIZE);
        longs[at + distance] ^= difference;
    }
}
