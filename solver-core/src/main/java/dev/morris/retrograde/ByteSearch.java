package dev.morris.retrograde;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Finds a byte in an array, eight bytes at a step. */
final class ByteSearch {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long LOW_SEVEN_BITS = 0x7F7F7F7F7F7F7F7FL;

    private ByteSearch() {}

    /** Writes the offsets from {@code start} at which {@code wanted} stands to {@code out}, and returns their number. */
    static int findAll(byte[] bytes, int start, int length, int wanted, int[] out) {
        int count = 0;
        int offset = 0;
        for (; offset <= length - Long.BYTES; offset += Long.BYTES) {
            long hits = zeroBytes((long) LONGS.get(bytes, start + offset) ^ (wanted * ONES));
            for (; hits != 0; hits &= hits - 1) {
                out[count++] = offset + (Long.numberOfTrailingZeros(hits) >>> 3);
            }
        }
        for (; offset < length; offset++) {
            if (bytes[start + offset] == (byte) wanted) {
                out[count++] = offset;
            }
        }
        return count;
    }

    /** The top bit of each byte that is zero: adding 0x7F carries into that bit from any other low seven bits. */
    private static long zeroBytes(long bytes) {
        return ~(((bytes & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | bytes | LOW_SEVEN_BITS);
    }
}
