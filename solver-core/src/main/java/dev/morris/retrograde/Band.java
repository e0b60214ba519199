package dev.morris.retrograde;

import dev.morris.index.ByteLanes;
import dev.morris.index.Subsets;
import java.util.Arrays;

/**
 * Goes through every set of one size that the rows of a band leave room for, a batch at a time.
 *
 * <p>The rows, or <em>lanes</em>, have the same waiter but for the first eight points. So one set of the mover's men fits
 * several lanes, its <em>run</em>, and what depends on the set alone (its mills, its orbit) is worked out once for them
 * all. Which lanes those are depends only on the set's lowest byte.
 *
 * <p>A <em>plane</em> is an array with a byte for each lane and set, laid out so that one long holds eight lanes' bytes
 * for the same rank:
 *
 * <pre>
 *   | rank 0: lanes 0..7 | rank 1: lanes 0..7 | ... | rank 0: lanes 8..15 | rank 1: lanes 8..15 | ...
 * </pre>
 */
final class Band {
    static final int BATCH = 256;
    static final int LANE_BITS = 7;
    static final int LANE_MASK = (1 << LANE_BITS) - 1;

    /** Two men on eight points give 28 lanes, each of which leaves room for 2^6 lowest bytes; no number gives more. */
    private static final int MOST_RUN_ENTRIES = 28 << 6;

    /** The number of sets in each row. */
    final int sets;

    int lanes;
    final int[] rows = new int[Bands.MOST_LANES];
    final int[] waiters = new int[Bands.MOST_LANES];

    /** The batch: each set, and the rank of the first set that has the same men beyond the first eight points. */
    final int[] men = new int[BATCH + Bands.MOST_LANES];

    final int[] baseRanks = new int[men.length];
    int count;

    /** By a set's lowest byte, where its run begins in {@link #runs}; it ends where the next byte's begins. */
    final int[] runStarts = new int[256 + 1];

    /** For each lane of a run: its place in a plane, counted from the base rank's, above {@link #LANE_BITS} for the lane. */
    final int[] runs;

    private final Bands bands;
    private final int allPoints;
    private final int size;

    /** By their number of men, the lowest bytes whose runs are not empty. */
    private final int[][] lowBytes = new int[Byte.SIZE + 1][Bands.MOST_LANES];

    private final int[] lowByteCounts = new int[Byte.SIZE + 1];
    private int freeLowPoints;
    private int freeUpper;
    private int nextUpper;
    private int nextRank;

    Band(Bands bands, int allPoints, int freePoints, int size) {
        this.bands = bands;
        this.allPoints = allPoints;
        this.size = size;
        this.sets = Subsets.count(freePoints, size);
        this.runs = new int[MOST_RUN_ENTRIES];
    }

    byte[] newPlane() {
        return new byte[bands.width * sets];
    }

    /** Where a lane's byte for a rank is in a plane. */
    int place(int lane, int rank) {
        return ((lane >>> 3) * sets + rank) * ByteLanes.COUNT + (lane & 7);
    }

    void select(int band) {
        lanes = bands.start(band + 1) - bands.start(band);
        for (int lane = 0; lane < lanes; lane++) {
            rows[lane] = bands.rows[bands.start(band) + lane];
            waiters[lane] = bands.waiters.representative(rows[lane]);
        }
        freeLowPoints = Integer.bitCount(freeLow(0));
        freeUpper = allPoints & ~waiters[0] & ~255;
        measureRuns();
        for (int lane = lanes - 1; lane >= 0; lane--) {
            addToRuns(lane);
        }
        nextUpper = 0;
        nextRank = 0;
    }

    private int freeLow(int lane) {
        return allPoints & ~waiters[lane] & 255;
    }

    /** Leaves the end of each run in {@link #runStarts}, for {@link #addToRuns} to count down. */
    private void measureRuns() {
        Arrays.fill(runStarts, 0);
        Arrays.fill(lowByteCounts, 0);
        for (int lane = 0; lane < lanes; lane++) {
            for (int free = freeLow(lane), low = free, left = 1 << freeLowPoints; left > 0; left--) {
                runStarts[low]++;
                low = (low - 1) & free;
            }
        }
        for (int low = 0, end = 0; low < runStarts.length; low++) {
            if (runStarts[low] > 0) {
                lowBytes[Integer.bitCount(low)][lowByteCounts[Integer.bitCount(low)]++] = low;
            }
            end += runStarts[low];
            runStarts[low] = end;
        }
    }

    private void addToRuns(int lane) {
        for (int free = freeLow(lane), low = free, left = 1 << freeLowPoints; left > 0; left--) {
            runs[--runStarts[low]] = place(lane, Subsets.rankWithinByte(low, free)) << LANE_BITS | lane;
            low = (low - 1) & free;
        }
    }

    boolean nextBatch() {
        count = 0;
        while (count < BATCH && nextRank < sets) {
            int lowMen = size - Integer.bitCount(nextUpper);
            if (lowMen >= 0 && lowMen <= freeLowPoints) {
                addSets(lowBytes[lowMen], lowByteCounts[lowMen]);
                nextRank += Subsets.count(freeLowPoints, lowMen);
            }
            // The next subset of the free points; from one with too many men, the next with fewer.
            nextUpper = ((nextUpper | ~freeUpper) + (lowMen < 0 ? nextUpper & -nextUpper : 1)) & freeUpper;
        }
        return count > 0;
    }

    private void addSets(int[] lows, int lowCount) {
        int first = count;
        int upper = nextUpper;
        int rank = nextRank;
        for (int i = 0; i < lowCount; i++) {
            men[first + i] = upper | lows[i];
            baseRanks[first + i] = rank;
        }
        count = first + lowCount;
    }

    /** Writes one byte to a plane, for every lane in the run of a set of the batch. */
    void fill(byte[] plane, int item, int value) {
        int base = baseRanks[item] * ByteLanes.COUNT;
        int low = men[item] & 255;
        for (int at = runStarts[low], end = runStarts[low + 1]; at != end; at++) {
            plane[base + (runs[at] >>> LANE_BITS)] = (byte) value;
        }
    }
}
