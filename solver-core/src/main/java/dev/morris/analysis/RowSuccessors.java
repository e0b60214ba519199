package dev.morris.analysis;

import dev.morris.index.Bits;
import dev.morris.index.Subsets;

/**
 * Where the moves from one row of a sector lead, before any capture and without duplicates. The waiter's men are the
 * same throughout a row, so a successor is just a set of the mover's men, and is found by its colex rank.
 *
 * <p>Each set has its <em>landings</em>: the points on which a move has brought the last man, which tell whether a mill
 * was closed. The low half of that long is a bitboard for White's moves, and the high half one for Black's.
 */
final class RowSuccessors {
    private long[] landingsByRank = new long[0];
    private int[] ranks = new int[0];
    private int[] sets = new int[0];
    private int size;
    private int free;
    private int menInSet;

    /** Empties this, for sets of {@code menInSet} men on the {@code free} points. */
    void reset(int free, int menInSet) {
        for (int i = 0; i < size; i++) {
            landingsByRank[ranks[i]] = 0;
        }
        this.size = 0;
        this.free = free;
        this.menInSet = menInSet;
        int room = Subsets.count(Integer.bitCount(free), menInSet) + 1;
        if (room > ranks.length) {
            landingsByRank = new long[room];
            ranks = new int[room];
            sets = new int[room];
        }
    }

    void add(int set, long landings) {
        int rank = Subsets.rank(Bits.squeeze(set, free), menInSet);
        long known = landingsByRank[rank];
        landingsByRank[rank] = known | landings;
        // The size grows if the set is new (known == 0), without a branch that would often be mispredicted.
        ranks[size] = rank;
        sets[size] = set;
        size += (int) ((known - 1) >>> 63);
    }

    int size() {
        return size;
    }

    int men(int index) {
        return sets[index];
    }

    long landings(int index) {
        return landingsByRank[ranks[index]];
    }
}
