package dev.morris.retrograde;

import dev.morris.index.Bits;

/** A flag for each man of each set of a {@link Band}: bit n of the set's byte in a plane is for its nth lowest man. */
final class FlagsPerMan {
    /** One for the first eight men, and one for the rest. */
    final byte[][] planes;

    private final Band band;

    FlagsPerMan(Band band, int men) {
        this.band = band;
        this.planes = new byte[(men + Byte.SIZE - 1) / Byte.SIZE][];
        for (int plane = 0; plane < planes.length; plane++) {
            planes[plane] = band.newPlane();
        }
    }

    void clear() {
        for (byte[] plane : planes) {
            band.clear(plane, 0);
        }
    }

    /** Flags some of the men of a set of the batch. */
    void set(int item, int flaggedMen) {
        for (int plane = 0, flags = Bits.squeeze(flaggedMen, band.men[item]); flags != 0; flags >>>= Byte.SIZE) {
            band.fill(planes[plane++], item, flags);
        }
    }
}
