package dev.morris.bitboard;

/**
 * The steps between neighbouring points, as the bits of a long, so that all of a side's slides are found at once: they
 * are the edges with exactly one end under its men and no end under the enemy's.
 */
public final class Edges {
    private final int[] ends = new int[Graph.MOST_STEPS];

    /** For each byte of a bitboard and each value of it, the edges that those points touch an odd number of times. */
    private final long[] crossings = new long[3 * 256];

    private final long all;

    Edges(Graph graph) {
        int count = 0;
        long[] touching = new long[Graph.MOST_POINTS];
        for (int point = 0; point < graph.points(); point++) {
            for (int rest = graph.neighbours(point) & ((1 << point) - 1); rest != 0; rest &= rest - 1) {
                touching[point] |= 1L << count;
                touching[Integer.numberOfTrailingZeros(rest)] |= 1L << count;
                ends[count++] = 1 << point | (rest & -rest);
            }
        }
        all = count == Long.SIZE ? -1L : (1L << count) - 1;
        for (int at = 0; at < crossings.length; at++) {
            if (at % 256 != 0) {
                crossings[at] = crossings[at & (at - 1)] ^ touching[at / 256 * 8 + Integer.numberOfTrailingZeros(at)];
            }
        }
    }

    /** The edges with exactly one end in the set. */
    public long leaving(int set) {
        return crossings[set & 255] ^ crossings[256 + (set >>> 8 & 255)] ^ crossings[512 + (set >>> 16 & 255)];
    }

    /** The edges with no end in the set. */
    public long avoiding(int set) {
        long avoiding = all;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            avoiding &= ~leaving(rest & -rest);
        }
        return avoiding;
    }

    /** The bitboard of an edge's two points. */
    public int ends(int edge) {
        return ends[edge];
    }
}
