package dev.morris.retrograde;

import dev.morris.index.Bits;
import dev.morris.index.Code;

/**
 * Goes through all the arrivals of a row, a batch at a time, with their men and scores.
 *
 * <p>Each half of a squeezed set has a table, made once for the row, that tells what is true if the other half is full:
 * which points hold men and, in the upper 32 bits, which mills are complete. What both halves say is true.
 */
final class Sweep {
    private static final int BATCH = Children.BATCH;

    /** The batch's first arrival, and how many it has. */
    int first;

    int count;
    final int[] men = new int[BATCH];

    /** How many arrivals of the batch hold a mill that captures. */
    int mills;

    final int[] millArrivals = new int[BATCH];
    final int[] millMen = new int[BATCH];

    private final Row row;
    private final Children children;
    private final int[] scores = new int[BATCH];
    private final int lowPoints;
    private final long[] low;
    private final long[] high;

    Sweep(Row row, Codes solved) {
        this.row = row;
        this.children = new Children(row, solved);
        this.lowPoints = row.freePoints / 2;
        this.low = new long[1 << lowPoints];
        this.high = new long[1 << (row.freePoints - lowPoints)];
    }

    /** Selects a row. One that is already lost has no arrivals. */
    void start(int rowNumber) {
        row.select(rowNumber);
        children.findVictims();
        int lowHalf = Bits.spread(low.length - 1, row.free);
        tabulate(low, lowHalf, row.free ^ lowHalf);
        tabulate(high, row.free ^ lowHalf, lowHalf);
        first = row.isLost() ? row.arrivals : 0;
        count = 0;
    }

    private void tabulate(long[] table, int half, int otherHalf) {
        for (int squeezed = 0, subset = 0; squeezed < table.length; squeezed++, subset = (subset - half) & half) {
            long complete = row.captures ? row.mechanics.completeMills(subset | otherHalf) : 0;
            table[squeezed] = complete << 32 | subset | otherHalf;
        }
    }

    boolean nextBatch() {
        first += count;
        count = Math.min(BATCH, row.arrivals - first);
        int found = 0;
        for (int i = 0; i < count; i++) {
            int squeezed = row.squeezedSets[first + i];
            long both = low[squeezed & (low.length - 1)] & high[squeezed >>> lowPoints];
            men[i] = (int) both;
            millArrivals[found] = first + i;
            found += -(int) (both >>> 32) >>> 31;
        }
        mills = found;
        for (int i = 0; i < found; i++) {
            millMen[i] = men[millArrivals[i] - first];
        }
        return count > 0;
    }

    /** The score of each arrival when made without a capture, in an array that the next call reuses. */
    int[] quietScores() {
        children.scoreQuiet(men, count, scores);
        for (int i = 0; row.waiter == 0 && i < count; i++) {
            scores[i] = (men[i] & row.mechanics.bannedOpenings()) == 0 ? scores[i] : Code.NO_MOVE_SCORE;
        }
        return scores;
    }

    /** The score of each arrival with a mill when made with the best capture, in an array that the next call reuses. */
    int[] captureScores() {
        children.scoreCaptures(millMen, mills, scores);
        return scores;
    }
}
