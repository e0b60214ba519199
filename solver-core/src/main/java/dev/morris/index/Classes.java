package dev.morris.index;

import dev.morris.bitboard.Symmetries;
import java.util.Arrays;

/**
 * The sets of one size, grouped into classes that the board's symmetries map onto each other. A class is a row of each
 * sector whose waiter has that many men, and its smallest bitboard represents it.
 *
 * <p>One load tells all about a set:
 *
 * <pre>
 *   bits 63..40   39..16                              15..0
 *        row      points free of the representative   every symmetry that maps the set onto the representative
 * </pre>
 */
public final class Classes {
    private final int size;
    private final int[] sets;
    private final long[] entries;
    private final int[] representatives;

    Classes(int points, int size, Symmetries symmetries) {
        this.size = size;
        this.sets = Subsets.all(points, size);
        this.entries = new long[sets.length];
        int[] found = new int[sets.length];
        int[] inverses = new int[symmetries.count()];
        for (int symmetry = 0; symmetry < inverses.length; symmetry++) {
            inverses[symmetry] = symmetries.inverse(symmetry);
        }
        int rows = 0;
        for (int rank = 0; rank < sets.length; rank++) {
            if (entries[rank] == 0) {
                long free = sets[rank] ^ ((1 << points) - 1);
                addClass(sets[rank], (long) rows << 40 | free << 16, symmetries, inverses);
                found[rows++] = sets[rank];
            }
        }
        this.representatives = Arrays.copyOf(found, rows);
    }

    private void addClass(int representative, long rowAndFree, Symmetries symmetries, int[] inverses) {
        for (int symmetry = 0; symmetry < symmetries.count(); symmetry++) {
            int member = symmetries.apply(inverses[symmetry], representative);
            entries[Subsets.rank(member, size)] |= rowAndFree | 1L << symmetry;
        }
    }

    public long entry(int set) {
        return entries[Subsets.rank(set, size)];
    }

    public static int row(long entry) {
        return (int) (entry >>> 40);
    }

    public static int free(long entry) {
        return (int) (entry >>> 16) & 0xFFFFFF;
    }

    public static int symmetries(long entry) {
        return (int) entry & 0xFFFF;
    }

    public static int firstSymmetry(long entry) {
        return Long.numberOfTrailingZeros(entry);
    }

    public int representative(int row) {
        return representatives[row];
    }

    /** Every set of this size, by rank. The array is shared: do not write to it. */
    public int[] sets() {
        return sets;
    }
}
