package dev.morris.retrograde;

import dev.morris.index.ByteLanes;
import java.util.Arrays;

/** Transposes rows of bytes into one row of {@link ByteLanes}, with a lane for each row, and back. */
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
        ByteLanes.transposeSquares(lanes);
    }

    /** Writes {@code count} rows, one after the other. Overwrites {@code lanes}. */
    static void unpack(long[] lanes, int count, byte[] cells, int first) {
        int whole = lanes.length & -ByteLanes.COUNT;
        ByteLanes.transposeSquares(lanes);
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
}
