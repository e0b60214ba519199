package dev.morris.bitboard;

import java.util.Arrays;

/** Finds the mills that a set of men completes. A set of mills is an int with a bit for each. */
public final class Mills {
    private final int[] mills;

    /** For each byte of a bitboard and each value of it, the mills whose points within that byte are all held. */
    private final int[] unbroken = new int[3 * 256];

    /** The points that each set of mills covers. One table for all sets would be too large, so each half has one. */
    private final int[] firstHalfPoints;

    private final int[] secondHalfPoints;
    private final int half;

    /** Takes each mill as a bitboard. */
    public Mills(int[] mills) {
        this.mills = mills;
        this.half = mills.length / 2;
        this.firstHalfPoints = unions(Arrays.copyOfRange(mills, 0, half));
        this.secondHalfPoints = unions(Arrays.copyOfRange(mills, half, mills.length));
        for (int mill = 0; mill < mills.length; mill++) {
            for (int part = 0; part < 3; part++) {
                int needed = (mills[mill] >>> (8 * part)) & 255;
                // Steps through the supersets of needed.
                for (int held = needed; held < 256; held = (held + 1) | needed) {
                    unbroken[part << 8 | held] |= 1 << mill;
                }
            }
        }
    }

    private static int[] unions(int[] mills) {
        int[] unions = new int[1 << mills.length];
        for (int set = 1; set < unions.length; set++) {
            unions[set] = unions[set & (set - 1)] | mills[Integer.numberOfTrailingZeros(set)];
        }
        return unions;
    }

    private int complete(int men) {
        return unbroken[men & 255] & unbroken[256 + (men >>> 8 & 255)] & unbroken[512 + (men >>> 16 & 255)];
    }

    /** Those of the men that stand in a complete mill. */
    public int milled(int men) {
        int complete = complete(men);
        return firstHalfPoints[complete & (firstHalfPoints.length - 1)] | secondHalfPoints[complete >>> half];
    }

    /** Those of the men that stand in two complete mills or more. */
    int milledTwice(int men) {
        int once = 0;
        int twice = 0;
        for (int rest = complete(men); rest != 0; rest &= rest - 1) {
            int mill = mills[Integer.numberOfTrailingZeros(rest)];
            twice |= once & mill;
            once |= mill;
        }
        return twice;
    }

    /** The fewest men that make a mill; on a board without one, more than any side has. */
    int smallest() {
        int smallest = Graph.MOST_POINTS;
        for (int mill : mills) {
            smallest = Math.min(smallest, Integer.bitCount(mill));
        }
        return smallest;
    }
}
