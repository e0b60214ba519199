package dev.morris.index;

import dev.morris.bitboard.Permutations;
import java.util.Arrays;

/**
 * The sets of one size, grouped into orbits: the sets that the symmetries map onto each other. An orbit is a row of
 * each sector whose waiter has that many men, and its smallest bitboard represents it.
 */
public final class Orbits {
    private final Permutations symmetries;
    private final int[] representatives;

    Orbits(int points, int size, int count, Permutations symmetries) {
        this.symmetries = symmetries;
        this.representatives = new int[count];
        for (int row = 0, set = (1 << size) - 1; row < count && set >>> points == 0; set = Subsets.next(set)) {
            if (isSmallest(set)) {
                representatives[row++] = set;
            }
        }
    }

    private boolean isSmallest(int set) {
        for (int symmetry = symmetries.count() - 1; symmetry > 0; symmetry--) {
            if (symmetries.apply(symmetry, set) < set) {
                return false;
            }
        }
        return true;
    }

    /**
     * For each size of set, the number of orbits. By Burnside's lemma that is the mean number of sets that a symmetry
     * maps onto themselves, and those are the unions of its cycles.
     */
    static int[] countBySize(int points, Permutations symmetries) {
        int[] orbits = new int[points + 1];
        for (int symmetry = 0; symmetry < symmetries.count(); symmetry++) {
            int[] kept = new int[points + 1];
            kept[0] = 1;
            for (int point = 0, visited = 0; point < points; point++) {
                int cycle = 0;
                for (int next = point; (visited >>> next & 1) == 0; next = symmetries.image(symmetry, next)) {
                    visited |= 1 << next;
                    cycle++;
                }
                for (int size = points; cycle > 0 && size >= cycle; size--) {
                    kept[size] += kept[size - cycle];
                }
            }
            for (int size = 0; size <= points; size++) {
                orbits[size] += kept[size];
            }
        }
        for (int size = 0; size <= points; size++) {
            orbits[size] /= symmetries.count();
        }
        return orbits;
    }

    public int count() {
        return representatives.length;
    }

    public int representative(int row) {
        return representatives[row];
    }

    int row(int representative) {
        return Arrays.binarySearch(representatives, representative);
    }

    /** A bit for each symmetry that maps a row's representative onto itself. */
    public int stabiliser(int row) {
        int stabiliser = 0;
        for (int symmetry = 0; symmetry < symmetries.count(); symmetry++) {
            stabiliser |= symmetries.apply(symmetry, representatives[row]) == representatives[row] ? 1 << symmetry : 0;
        }
        return stabiliser;
    }
}
