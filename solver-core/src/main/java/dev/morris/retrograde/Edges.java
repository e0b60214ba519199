package dev.morris.retrograde;

import dev.morris.bitboard.Mechanics;

/**
 * The steps between neighbouring points, as the bits of an int, so that all of a side's slides are found at once: they
 * are the edges with exactly one end under its men and no end under the enemy's.
 */
final class Edges {
    private final int[] ends = new int[Integer.SIZE];

    /** For each byte of a bitboard and each value of it, the edges that those points touch an odd number of times. */
    private final int[] crossings = new int[3 * 256];

    private final int all;

    Edges(Mechanics mechanics) {
        int count = 0;
        int[] touching = new int[24];
        for (int point = 0; point < mechanics.points(); point++) {
            for (int rest = mechanics.neighbours(point) & ((1 << point) - 1); rest != 0; rest &= rest - 1) {
                touching[point] |= 1 << count;
                touching[Integer.numberOfTrailingZeros(rest)] |= 1 << count;
                ends[count++] = 1 << point | (rest & -rest);
            }
        }
        all = -1 >>> (Integer.SIZE - count);
        for (int at = 0; at < crossings.length; at++) {
            if (at % 256 != 0) {
                crossings[at] = crossings[at & (at - 1)] ^ touching[at / 256 * 8 + Integer.numberOfTrailingZeros(at)];
            }
        }
    }

    /** The edges with exactly one end in the set. */
    int leaving(int set) {
        return crossings[set & 255] ^ crossings[256 + (set >>> 8 & 255)] ^ crossings[512 + (set >>> 16 & 255)];
    }

    /** The edges with no end in the set. */
    int avoiding(int set) {
        int avoiding = all;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            avoiding &= ~leaving(rest & -rest);
        }
        return avoiding;
    }

    /** The bitboard of an edge's two points. */
    int ends(int edge) {
        return ends[edge];
    }
}
