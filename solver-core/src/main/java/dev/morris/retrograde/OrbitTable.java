package dev.morris.retrograde;

import dev.morris.bitboard.Permutations;
import dev.morris.index.Index;
import dev.morris.index.Orbits;
import dev.morris.index.Subsets;

/**
 * Canonicalises a set of men in one look-up: by colex rank, an entry for every set of one size. It is large, so only a
 * solve keeps one.
 *
 * <pre>
 *   bits 63..40   39..16                            15..0
 *        row      points that the row leaves free   a bit for each symmetry that maps the set onto the row's waiter
 * </pre>
 */
final class OrbitTable {
    /** Every set of this size, by rank. */
    final int[] sets;

    private final int size;
    private final long[] entries;

    OrbitTable(Index index, int size) {
        Orbits orbits = index.orbits(size);
        Permutations inverses = index.pointOrder().symmetries().inverses();
        this.size = size;
        this.sets = Subsets.all(index.mechanics().points(), size);
        this.entries = new long[sets.length];
        for (int row = 0; row < orbits.count(); row++) {
            add(row, orbits.representative(row), index.mechanics().allPoints(), inverses);
        }
    }

    private void add(int row, int representative, int allPoints, Permutations inverses) {
        long rowAndFree = (long) row << 40 | (long) (allPoints ^ representative) << 16;
        for (int symmetry = 0; symmetry < inverses.count(); symmetry++) {
            entries[Subsets.rank(inverses.apply(symmetry, representative), size)] |= rowAndFree | 1L << symmetry;
        }
    }

    static long bytes(Index index, int size) {
        return (long) Subsets.count(index.mechanics().points(), size) * (Integer.BYTES + Long.BYTES);
    }

    long entry(int set) {
        return entries[rank(set)];
    }

    int rank(int set) {
        return Subsets.rank(set, size);
    }

    /** Reads many entries in a loop short enough for their cache misses to overlap. */
    void entries(int[] ranks, int count, long[] out) {
        for (int i = 0; i < count; i++) {
            out[i] = entries[ranks[i]];
        }
    }

    static int row(long entry) {
        return (int) (entry >>> 40);
    }

    static int free(long entry) {
        return (int) (entry >>> 16) & 0xFFFFFF;
    }

    static int symmetries(long entry) {
        return (int) entry & 0xFFFF;
    }

    static int firstSymmetry(long entry) {
        return Long.numberOfTrailingZeros(entry);
    }
}
