package dev.morris.retrograde;

import dev.morris.index.ByteLanes;
import dev.morris.index.Subsets;
import java.util.Arrays;

/**
 * One thread's walk through a <em>band</em>: rows whose waiters differ only on the first eight points, the lowest byte
 * of a bitboard. It lists, a batch at a time, every set of one size that some row leaves free for the mover.
 *
 * <p>Each row is a <em>lane</em>, as in SIMD. One set fits several lanes, called its <em>run</em>, so what depends on
 * the set alone (its mills, its orbit) is worked out once for them all. The run depends only on the set's lowest byte.
 * With three lanes whose waiters have the lowest bytes 011, 101 and 110, a set that ends in 000 has the run 0, 1, 2,
 * and one that ends in 100 has the run 0.
 *
 * <p>A <em>plane</em> is an array with a byte for each lane and each rank of a set in that lane's row. One long holds
 * eight lanes' bytes for the same rank:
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

    /** The batch, by <em>item</em>: each set, and its base rank, the lowest of any set with the same upper points. */
    final int[] men = new int[BATCH + Bands.MOST_LANES];

    final int[] baseRanks = new int[men.length];
    int count;

    /** By a set's lowest byte, where its run begins in {@link #runs}; it ends where the next byte's begins. */
    final int[] runStarts = new int[256 + 1];

    /** For each lane of a run, {@code place << LANE_BITS | lane}. The place in a plane counts from the base rank's. */
    final int[] runs = new int[MOST_RUN_ENTRIES];

    private final Bands bands;
    private final int allPoints;
    private final int size;

    /** By their number of men, the lowest bytes whose runs are not empty. */
    private final int[][] lowBytes = new int[Byte.SIZE + 1][Bands.MOST_LANES];

    private final int[] lowByteCounts = new int[Byte.SIZE + 1];
    private int freeLowPoints;
    private int freeUpper;

    /** The men beyond the first eight points of the sets that come next, and their base rank. */
    private int nextUpper;

    private int nextRank;

    Band(Bands bands, int allPoints, int freePoints, int size) {
        this.bands = bands;
        this.allPoints = allPoints;
        this.size = size;
        this.sets = Subsets.count(freePoints, size);
    }

    byte[] newPlane() {
        return new byte[bands.width * sets];
    }

    /** Gives every byte of the selected band's lanes one value. */
    void clear(byte[] plane, int value) {
        Arrays.fill(plane, 0, place(ByteLanes.roundUp(lanes), 0), (byte) value);
    }

    /** Where a lane's byte for a rank is in a plane. */
    int place(int lane, int rank) {
        return (lane & -ByteLanes.COUNT) * sets + rank * ByteLanes.COUNT + (lane & (ByteLanes.COUNT - 1));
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

    /** Lists the next sets in {@link #men}; false if there are no more. */
    boolean nextBatch() {
        count = 0;
        while (count < BATCH && nextRank < sets) {
            int lowMen = size - Integer.bitCount(nextUpper);
            if (lowMen >= 0 && lowMen <= freeLowPoints) {
                addSets(lowBytes[lowMen], lowByteCounts[lowMen]);
                nextRank += Subsets.count(freeLowPoints, lowMen);
            }
            // Counts up within the free points. With too many men, adding the lowest skips the sets that have them all.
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
