package dev.morris.retrograde;

import dev.morris.index.Sector;

/**
 * A bit for each cell of a sector. Each row has its own words, so the one thread that works on a row needs no atomic
 * access. To set bits in any other row, a thread uses a {@link Marker}.
 */
final class CellBitmap {
    /** Markers lock the bitmap in this many ranges of rows. */
    private static final int STRIPES = 16;

    private final int wordsInRow;
    private final long[] words;
    private final boolean[] rowIsMarked;
    private final Object[] locks = new Object[STRIPES];
    private final int stripeShift;

    CellBitmap(Sector sector) {
        wordsInRow = wordsInRow(sector);
        words = new long[sector.rows() * wordsInRow];
        rowIsMarked = new boolean[sector.rows()];
        stripeShift = Integer.SIZE - Integer.numberOfLeadingZeros((sector.rows() - 1) / STRIPES);
        for (int stripe = 0; stripe < STRIPES; stripe++) {
            locks[stripe] = new Object();
        }
    }

    static long bytes(Sector sector) {
        return (long) sector.rows() * (wordsInRow(sector) * Long.BYTES + 1);
    }

    private static int wordsInRow(Sector sector) {
        return (sector.columns() + 63) / 64;
    }

    void set(int row, int column) {
        words[row * wordsInRow + (column >>> 6)] |= 1L << column;
    }

    boolean get(int row, int column) {
        return (words[row * wordsInRow + (column >>> 6)] >>> column & 1) != 0;
    }

    /** Whether a {@link Marker} has marked a cell of the row since it was last drained. */
    boolean isMarked(int row) {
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

    /**
     * One thread's way to mark cells of any rows, while other threads do the same. An atomic write for each would wait
     * for its cache miss. So marks are collected by stripe, and written under one lock in a loop whose misses overlap.
     */
    static final class Marker {
        private static final int BATCH = 512;

        private final int[] bits = new int[STRIPES * BATCH];
        private final int[] counts = new int[STRIPES];
        private CellBitmap target;

        Marker(CellBitmap target) {
            this.target = target;
        }

        /** Changes the target; call {@link #flush} first. */
        Marker to(CellBitmap marks) {
            target = marks;
            return this;
        }

        void mark(int row, int column) {
            // Writing only when it changes keeps the flags' cache lines shared between threads.
            if (!target.rowIsMarked[row]) {
                target.rowIsMarked[row] = true;
            }
            int stripe = row >>> target.stripeShift;
            int count = counts[stripe]++;
            bits[stripe * BATCH + count] = row * target.wordsInRow * 64 + column;
            if (count == BATCH - 1) {
                flush(stripe);
            }
        }

        void flush() {
            for (int stripe = 0; stripe < STRIPES; stripe++) {
                if (counts[stripe] > 0) {
                    flush(stripe);
                }
            }
        }

        private void flush(int stripe) {
            long[] words = target.words;
            synchronized (target.locks[stripe]) {
                for (int at = stripe * BATCH, end = at + counts[stripe]; at < end; at++) {
                    words[bits[at] >>> 6] |= 1L << bits[at];
                }
            }
            counts[stripe] = 0;
        }
    }
}
