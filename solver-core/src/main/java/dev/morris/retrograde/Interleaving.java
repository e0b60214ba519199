package dev.morris.retrograde;

import dev.morris.index.ByteLanes;
import java.util.Arrays;

/** Transposes up to eight rows of bytes into one row of longs for SWAR, with a lane for each row, and back. */
final class Interleaving {
    private Interleaving() {}

    /** Reads {@code count} of the listed rows, from {@code first} on. Each is as long as {@code lanes}. */
    static void pack(byte[] cells, int[] rows, int first, int count, long[] lanes) {
        int whole = lanes.length & -ByteLanes.COUNT;
        Arrays.fill(lanes, whole, lanes.length, 0);
        for (int lane = 0; lane < count; lane++) {
            int start = rows[first + lane] * lanes.length;
            for (int column = 0; column < whole; column += ByteLanes.COUNT) {
                lanes[column + lane] = ByteLanes.read(cells, start + column);
            }
            for (int column = whole; column < lanes.length; column++) {
                lanes[column] |= (cells[start + column] & 255L) << (lane * Byte.SIZE);
            }
        }
        transposeSquares(lanes);
    }

    /** Writes {@code count} rows, one after the other. Overwrites {@code lanes}. */
    static void unpack(long[] lanes, int count, byte[] cells, int first) {
        int whole = lanes.length & -ByteLanes.COUNT;
        transposeSquares(lanes);
        for (int lane = 0; lane < count; lane++) {
            int start = first + lane * lanes.length;
            for (int column = 0; column < whole; column += ByteLanes.COUNT) {
                ByteLanes.write(cells, start + column, lanes[column + lane]);
            }
            for (int column = whole; column < lanes.length; column++) {
                cells[start + column] = (byte) (lanes[column] >>> (lane * Byte.SIZE));
            }
        }
    }

    /** Transposes each eight longs as an 8 by 8 matrix of bytes, by swapping blocks of 4 by 4, 2 by 2 and 1 by 1. */
    private static void transposeSquares(long[] longs) {
        for (int at = 0; at <= longs.length - ByteLanes.COUNT; at += ByteLanes.COUNT) {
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
