package dev.morris.retrograde;

import dev.morris.index.Bits;
import java.util.Arrays;

/** A flag for each man of each set of a {@link Band}: bit n of a plane's byte is for the set's man number n. */
final class MenFlags {
    /** One for the first eight men, and one for the rest. */
    final byte[][] planes;

    private final Band band;

    MenFlags(Band band, int men) {
        this.band = band;
        this.planes = new byte[(men + Byte.SIZE - 1) / Byte.SIZE][];
        for (int plane = 0; plane < planes.length; plane++) {
            planes[plane] = band.newPlane();
        }
    }

    void clear() {
        for (byte[] plane : planes) {
            Arrays.fill(plane, 0, band.place((band.lanes + 7) & -8, 0), (byte) 0);
        }
    }

    /** Flags some of the men of a set of the batch. */
    void set(int item, int flaggedMen) {
        for (int plane = 0, flags = Bits.squeeze(flaggedMen, band.men[item]); flags != 0; flags >>>= Byte.SIZE) {
            band.fill(planes[plane++], item, flags);
        }
    }
}
