package dev.morris.retrograde;

import dev.morris.index.Sector;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** A bit for each cell of a sector. Each row has its own words, so a row's owner needs no atomic access. */
final class Marks {
    private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

    private final int wordsInRow;
    private final long[] words;
    private final boolean[] rowIsMarked;

    Marks(Sector sector) {
        wordsInRow = wordsInRow(sector);
        words = new long[sector.rows() * wordsInRow];
        rowIsMarked = new boolean[sector.rows()];
    }

    static long bytes(Sector sector) {
        return (long) sector.rows() * (wordsInRow(sector) * Long.BYTES + 1);
    }

    private static int wordsInRow(Sector sector) {
        return (sector.columns() + 63) / 64;
    }

    /** The number of a cell's bit, for {@link #setAll}; the row counts as marked from now on. */
    int claim(int row, int column) {
        // Writing only when it changes keeps the flags' cache lines shared between threads.
        if (!rowIsMarked[row]) {
            rowIsMarked[row] = true;
        }
        return row * wordsInRow * 64 + column;
    }

    /** Sets bits in any rows, while other threads do the same. Overwrites {@code bits}. */
    void setAll(int[] bits, int count) {
        // An atomic write waits for its cache miss, so plain reads first fetch all the words side by side.
        int unset = 0;
        for (int i = 0; i < count; i++) {
            int bit = bits[i];
            bits[unset] = bit;
            unset += (int) (~words[bit >>> 6] >>> bit) & 1;
        }
        for (int i = 0; i < unset; i++) {
            long unused = (long) WORDS.getAndBitwiseOr(words, bits[i] >>> 6, 1L << bits[i]);
        }
    }

    void set(int row, int column) {
        words[row * wordsInRow + (column >>> 6)] |= 1L << column;
    }

    boolean get(int row, int column) {
        return (words[row * wordsInRow + (column >>> 6)] >>> column & 1) != 0;
    }

    boolean isClaimed(int row) {
        return rowIsMarked[row];
    }

    /** Clears a row, writing its marked columns to {@code out}, and returns how many there were. */
    int drain(int row, int[] out) {
        rowIsMarked[row] = false;
        int count = 0;
        for (int word = 0, at = row * wordsInRow; word < wordsInRow; word++, at++) {
            long rest = words[at];
            if (rest != 0) {
                words[at] = 0;
                for (; rest != 0; rest &= rest - 1) {
                    out[count++] = word * 64 + Long.numberOfTrailingZeros(rest);
                }
            }
        }
        return count;
    }
}
