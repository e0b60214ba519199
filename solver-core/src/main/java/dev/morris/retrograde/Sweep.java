package dev.morris.retrograde;

import dev.morris.bitboard.Mechanics;
import dev.morris.index.Bits;
import dev.morris.index.Index;
import dev.morris.index.Subsets;

/**
 * Goes through every set of one size among a row's free points, in rank order and a batch at a time, and picks out
 * those that hold a mill.
 *
 * <p>Each half of a squeezed set has a table, made once for the row, that tells what is true if the other half is full:
 * which points hold men and, in the upper 32 bits, which mills are complete. What both halves say is true.
 */
final class Sweep {
    static final int BATCH = 256;

    /** The rank of the batch's first set, and how many it has. */
    int first;

    int count;
    final int[] men = new int[BATCH];

    /** How many sets of the batch hold a mill, and their places in it. */
    int mills;

    final int[] millPlaces = new int[BATCH];

    private final Mechanics mechanics;
    private final int[] squeezedSets;
    private final int total;
    private final boolean seeksMills;
    private final int lowPoints;
    private final long[] low;
    private final long[] high;

    Sweep(Index index, int freePoints, int size, boolean seeksMills) {
        this.mechanics = index.layout().mechanics();
        this.squeezedSets = index.classes(size).sets();
        this.total = Subsets.count(freePoints, size);
        this.seeksMills = seeksMills;
        this.lowPoints = freePoints / 2;
        this.low = new long[1 << lowPoints];
        this.high = new long[1 << (freePoints - lowPoints)];
    }

    void start(int free) {
        int lowHalf = Bits.spread(low.length - 1, free);
        tabulate(low, lowHalf, free ^ lowHalf);
        tabulate(high, free ^ lowHalf, lowHalf);
        first = 0;
        count = 0;
    }

    private void tabulate(long[] table, int half, int otherHalf) {
        for (int squeezed = 0, subset = 0; squeezed < table.length; squeezed++, subset = (subset - half) & half) {
            long complete = seeksMills ? mechanics.completeMills(subset | otherHalf) : 0;
            table[squeezed] = complete << 32 | subset | otherHalf;
        }
    }

    boolean nextBatch() {
        first += count;
        count = Math.min(BATCH, total - first);
        int found = 0;
        for (int i = 0; i < count; i++) {
            int squeezed = squeezedSets[first + i];
            long both = low[squeezed & (low.length - 1)] & high[squeezed >>> lowPoints];
            men[i] = (int) both;
            millPlaces[found] = i;
            found += -(int) (both >>> 32) >>> 31;
        }
        mills = found;
        return count > 0;
    }
}
