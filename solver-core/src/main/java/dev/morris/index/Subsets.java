package dev.morris.index;

import dev.morris.bitboard.Graph;
import dev.morris.bitboard.Options;

/**
 * The combinatorial number system: numbers the sets of one size in the order of their bitboards. The <em>colex
 * rank</em> of the points {@code p1 < p2 < ...} is C(p1, 1) + C(p2, 2) + ..., so the sets within the first n points
 * come first, and one ranking serves every n.
 */
public final class Subsets {
    private static final int MOST_POINTS = Graph.MOST_POINTS;
    private static final int MOST_MEN = Options.MOST_MEN;
    private static final int HALF = 12;

    private static final int[][] BINOMIAL = new int[MOST_POINTS + 1][MOST_POINTS + 1];

    /** What the points 0 to 11 add to a rank. */
    private static final char[] LOW = new char[1 << HALF];

    /** What the points 12 to 23 add, by the size of the whole set. With this length, a mask spares the bounds check. */
    private static final int[] HIGH = new int[1 << 16];

    /** By a mask of one byte and a subset of it, the rank of the squeezed subset. */
    private static final byte[] WITHIN_BYTE = new byte[1 << 16];

    static {
        BINOMIAL[0][0] = 1;
        for (int n = 1; n <= MOST_POINTS; n++) {
            BINOMIAL[n][0] = 1;
            for (int k = 1; k <= n; k++) {
                BINOMIAL[n][k] = BINOMIAL[n - 1][k - 1] + BINOMIAL[n - 1][k];
            }
        }
        for (int top = 0; top < HALF; top++) {
            int bit = 1 << top;
            for (int below = 0; below < bit; below++) {
                LOW[bit + below] = (char) (LOW[below] + BINOMIAL[top][Integer.bitCount(below) + 1]);
            }
            for (int size = 1; size <= MOST_MEN; size++) {
                addTopPoint(size, bit, BINOMIAL[HALF + top][size]);
            }
        }
        for (int mask = 0; mask < 256; mask++) {
            for (int squeezed = 0, set = 0; squeezed < 1 << Integer.bitCount(mask); squeezed++) {
                WITHIN_BYTE[mask << 8 | set] = (byte) LOW[squeezed];
                set = (set - mask) & mask;
            }
        }
    }

    private static void addTopPoint(int size, int bit, int worth) {
        for (int below = 0; below < bit; below++) {
            HIGH[(size << HALF) + bit + below] = HIGH[((size - 1) << HALF) + below] + worth;
        }
    }

    private Subsets() {}

    /** How many sets of this size the points hold. */
    public static int count(int points, int size) {
        return BINOMIAL[points][size];
    }

    /** The rank of a set, given its size. */
    public static int rank(int set, int size) {
        return LOW[set & 0xFFF] + HIGH[(size << HALF | set >>> HALF) & 0xFFFF];
    }

    /** What the lowest byte of a set adds to its rank among the points of a mask. */
    public static int rankWithinByte(int set, int mask) {
        return WITHIN_BYTE[(mask & 255) << 8 | (set & 255)];
    }

    /** The set of this size that has a rank. */
    public static int unrank(int rank, int size) {
        int set = 0;
        int rest = rank;
        for (int point = MOST_POINTS - 1, left = size; left > 0; point--) {
            int below = BINOMIAL[point][left];
            int member = ~Branchless.maskIfLess(rest, below);
            set |= (1 << point) & member;
            rest -= below & member;
            left += member;
        }
        return set;
    }

    /** The set of the same size with the next rank (Gosper's hack). */
    public static int next(int set) {
        int carried = set + (set & -set);
        return carried | (set ^ carried) >>> 2 >>> Integer.numberOfTrailingZeros(set);
    }

    /** For each set of this size within the points, and each of its members in turn, the rank of the others. */
    public static int[] withoutEach(int points, int size) {
        int[] ranks = new int[size * count(points, size)];
        for (int at = 0, set = (1 << size) - 1; at < ranks.length; set = next(set)) {
            for (int rest = set; rest != 0; rest &= rest - 1) {
                ranks[at++] = rank(set ^ (rest & -rest), size - 1);
            }
        }
        return ranks;
    }

    /** Every set of this size within the points, by rank. */
    public static int[] all(int points, int size) {
        int[] sets = new int[count(points, size)];
        int set = (1 << size) - 1;
        for (int rank = 0; rank < sets.length; rank++) {
            sets[rank] = set;
            set = next(set);
        }
        return sets;
    }
}
