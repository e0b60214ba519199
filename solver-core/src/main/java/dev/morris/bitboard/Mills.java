package dev.morris.bitboard;

/** Finds the mills that a set of men completes. */
public final class Mills {
    private final int[] mills;

    /** For each byte of a bitboard and each value of it, the mills that miss no point within that byte. */
    private final int[] unbroken = new int[3 * 256];

    /** For each byte of a set of mills and each value of it, their points. With no loop, there is none to mispredict. */
    private final int[] points = new int[2 * 256];

    /** Takes each mill as a bitboard; a board has at most 16. */
    public Mills(int[] mills) {
        this.mills = mills.clone();
        for (int mill = 0; mill < mills.length; mill++) {
            for (int set = 0; set < 256; set++) {
                points[mill / 8 * 256 + set] |= (set >>> (mill % 8) & 1) * mills[mill];
            }
            for (int part = 0; part < 3; part++) {
                int needed = (mills[mill] >>> (8 * part)) & 255;
                for (int held = needed; held < 256; held = (held + 1) | needed) {
                    unbroken[part << 8 | held] |= 1 << mill;
                }
            }
        }
    }

    int[] all() {
        return mills.clone();
    }

    /** A bit for each mill that the men complete. */
    public int complete(int men) {
        return unbroken[men & 255] & unbroken[256 + (men >>> 8 & 255)] & unbroken[512 + (men >>> 16 & 255)];
    }

    /** Those of the men that stand in a complete mill. */
    public int milled(int men) {
        int complete = complete(men);
        return points[complete & 255] | points[256 + (complete >>> 8 & 255)];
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
