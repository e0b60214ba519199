package dev.morris.bitboard;

/** Finds the mills that a set of men completes. */
public final class Mills {
    private final int[] mills;

    /** For each byte of a bitboard and each value of it, the mills that miss no point within that byte. */
    private final int[] unbroken = new int[3 * 256];

    /** Takes each mill as a bitboard; a board has at most 32. */
    public Mills(int[] mills) {
        this.mills = mills.clone();
        for (int mill = 0; mill < mills.length; mill++) {
            for (int part = 0; part < 3; part++) {
                int needed = (mills[mill] >>> (8 * part)) & 255;
                for (int held = needed; held < 256; held = (held + 1) | needed) {
                    unbroken[part << 8 | held] |= 1 << mill;
                }
            }
        }
    }

    /** Those of the men that stand in a complete mill. */
    public int milled(int men) {
        int complete = unbroken[men & 255] & unbroken[256 + (men >>> 8 & 255)] & unbroken[512 + (men >>> 16 & 255)];
        int milled = 0;
        for (; complete != 0; complete &= complete - 1) {
            milled |= mills[Integer.numberOfTrailingZeros(complete)];
        }
        return milled;
    }

    /** The fewest men that make a mill. */
    public int smallest() {
        int smallest = Integer.MAX_VALUE;
        for (int mill : mills) {
            smallest = Math.min(smallest, Integer.bitCount(mill));
        }
        return smallest;
    }
}
