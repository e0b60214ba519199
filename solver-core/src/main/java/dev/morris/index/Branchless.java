package dev.morris.index;

/**
 * Comparisons by arithmetic, for hot loops whose data is too random for the branch predictor. Each reads the sign bit
 * of a difference, so the difference must not overflow.
 */
public final class Branchless {
    private Branchless() {}

    /** {@code x > 0 ? 1 : 0} */
    public static int oneIfPositive(int x) {
        return -x >>> 31;
    }

    /** {@code a < b ? 1 : 0} */
    public static int oneIfLess(int a, int b) {
        return (a - b) >>> 31;
    }

    /** {@code a < b ? -1 : 0} */
    public static int maskIfLess(int a, int b) {
        return (a - b) >> 31;
    }

    public static int max(int a, int b) {
        return a - ((a - b) & maskIfLess(a, b));
    }

    /** {@code x > 0 ? x : fallback}, where x is not negative. */
    public static int positiveOr(int x, int fallback) {
        return x | (fallback & maskIfLess(x, 1));
    }
}
