package dev.morris.analysis;

import dev.morris.index.Bits;
import dev.morris.index.Subsets;

/**
 * The distinct sets of men that moves within one row lead to. Each has the points on which a man has just landed: in the
 * low half of a long for White's moves, and in the high half for Black's.
 */
final class Landings {
    private long[] pointsByRank = new long[0];
    private int[] ranks = new int[0];
    private int[] sets = new int[0];
    private int size;
    private int free;
    private int menInSet;

    /** Forgets all, and takes sets of so many men on these points. */
    void start(int free, int menInSet) {
        for (int i = 0; i < size; i++) {
            pointsByRank[ranks[i]] = 0;
        }
        this.size = 0;
        this.free = free;
        this.menInSet = menInSet;
        int room = Subsets.count(Integer.bitCount(free), menInSet) + 1;
        if (room > ranks.length) {
            pointsByRank = new long[room];
            ranks = new int[room];
            sets = new int[room];
        }
    }

    void add(int set, long points) {
        int rank = Subsets.rank(Bits.squeeze(set, free), menInSet);
        long known = pointsByRank[rank];
        pointsByRank[rank] = known | points;
        // Without a branch, which would often be guessed wrong: the list grows if nothing was known.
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

    long points(int index) {
        return pointsByRank[ranks[index]];
    }
}
