package dev.morris.index;

/**
 * PEXT and PDEP for 24 bits: <em>squeezes</em> the points of a mask together, and <em>spreads</em> them again. Java 17
 * has neither instruction, so both look up a byte at a time.
 *
 * <pre>
 *   mask       1 0 1 1 0 0 1 0
 *   spread     a . b c . . d .
 *   squeezed   . . . . a b c d
 * </pre>
 */
public final class Bits {
    /** By spread byte, then mask: a solver squeezes one set under many masks, and so stays in a few cache lines. */
    private static final byte[] SQUEEZED = new byte[1 << 16];

    /** By mask, then squeezed byte. */
    private static final byte[] SPREAD = new byte[1 << 16];

    static {
        for (int mask = 0; mask < 256; mask++) {
            // Subsets of a mask come in the order of their squeezed forms.
            int subset = 0;
            for (int squeezed = 0; squeezed < 1 << Integer.bitCount(mask); squeezed++) {
                SQUEEZED[subset << 8 | mask] = (byte) squeezed;
                SPREAD[mask << 8 | squeezed] = (byte) subset;
                subset = (subset - mask) & mask;
            }
        }
    }

    private Bits() {}

    /** Takes a subset of a 24-bit mask. */
    public static int squeeze(int set, int mask) {
        int low = SQUEEZED[(set << 8 & 0xFF00) | (mask & 0xFF)] & 0xFF;
        int middle = SQUEEZED[(set & 0xFF00) | (mask >>> 8 & 0xFF)] & 0xFF;
        int high = SQUEEZED[(set >>> 8 & 0xFF00) | (mask >>> 16 & 0xFF)] & 0xFF;
        return low | middle << Integer.bitCount(mask & 0xFF) | high << Integer.bitCount(mask & 0xFFFF);
    }

    /** Takes a set with no more bits than the 24-bit mask has points. */
    public static int spread(int squeezed, int mask) {
        int lowPoints = Integer.bitCount(mask & 0xFF);
        int lowerPoints = Integer.bitCount(mask & 0xFFFF);
        int low = squeezed & ((1 << lowPoints) - 1);
        int middle = (squeezed & ((1 << lowerPoints) - 1)) >>> lowPoints;
        int high = squeezed >>> lowerPoints;
        return (SPREAD[((mask & 0xFF) << 8 | low) & 0xFFFF] & 0xFF)
                | (SPREAD[((mask & 0xFF00) | middle) & 0xFFFF] & 0xFF) << 8
                | (SPREAD[((mask >>> 8 & 0xFF00) | high) & 0xFFFF] & 0xFF) << 16;
    }
}
