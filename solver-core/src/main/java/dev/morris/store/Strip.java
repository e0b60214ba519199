package dev.morris.store;

import dev.morris.index.Branchless;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import java.util.Arrays;

/**
 * A <em>strip</em> is 1,024 consecutive cells that can be decoded by themselves: first which are lost, then the depth
 * of each that is. This is the state that its encoder and its decoder share.
 */
final class Strip {
    static final int BITS = 10;
    static final int CELLS = 1 << BITS;

    /** A group of this many strips has one checksum, and a block has as many groups. */
    static final int IN_GROUP = 8;

    /** So many zeros come before the strip's depths, so that looking back needs no test. */
    private static final int REACH = ContextOffsets.STRIP_REACH;

    /** A bit for each cell that is lost. */
    final long[] lost = new long[CELLS / Long.SIZE];

    private final byte[] depths = new byte[2 * CELLS];

    /** By cell, from {@link ContextOffsets#forStrips}. An offset of 0 finds the cell's own depth, which is still 0. */
    private final char[] distances = new char[CELLS];

    /** Prepares for the depths of the strip that begins at a cell. */
    void startDepths(Sector sector, int firstCell) {
        Arrays.fill(depths, REACH, REACH + CELLS, (byte) 0);
        char[] byColumn = ContextOffsets.forStrips(sector.material().mover(), sector.columns());
        for (int at = 0, column = firstCell % sector.columns(); at < CELLS; column = 0) {
            int length = Math.min(CELLS - at, sector.columns() - column);
            System.arraycopy(byColumn, column, distances, at, length);
            at += length;
        }
    }

    /** The depth of a lookalike. The mask spares the bounds check. */
    int firstLookalike(int cell) {
        return depths[(REACH + cell - (distances[cell] & 255)) & (2 * CELLS - 1)];
    }

    int secondLookalike(int cell) {
        return depths[(REACH + cell - (distances[cell] >>> Byte.SIZE)) & (2 * CELLS - 1)];
    }

    /** Writes the codes of the first so many cells, with a draw for each that is not lost. */
    void copyLosses(byte[] cells, int first, int length) {
        for (int cell = 0; cell < length; cell++) {
            int code = PackedValue.ofDepth(depths[REACH + cell]);
            cells[first + cell] = (byte) (code & ~Branchless.maskIfLess(code, 0));
        }
    }

    void setDepth(int cell, int depth) {
        depths[REACH + cell] = (byte) depth;
    }
}
