package dev.morris.store;

import dev.morris.index.Index;
import dev.morris.index.Sector;

/** How a table's blocks are compressed. */
public enum Coding {
    /** By the {@link AdaptiveCodec}: smallest, but a block is decoded whole. For tables that end up in memory. */
    ADAPTIVE,
    /** By the {@link StripEncoder}: a sixth larger, and a cell is read in microseconds. */
    STRIPS;

    /** The coding of a new table. */
    public static Coding of(Index index) {
        return index.isLarge() ? STRIPS : ADAPTIVE;
    }

    /** The number of a sector's parts: its blocks and, after them, its {@link StripModel}. */
    int parts(Sector sector) {
        return Format.blocks(sector) + (this == STRIPS ? 1 : 0);
    }

    int indexBytes(Sector sector) {
        return parts(sector) * Format.INDEX_ENTRY_BYTES + Format.CHECKSUM_BYTES;
    }

    /** How many of a part's first bytes the index's checksum covers. A block of strips has its own for the rest. */
    int checkedBytes(Sector sector, int part, byte[] bytes) {
        return this == STRIPS && part < Format.blocks(sector) && bytes.length > 0
                ? Format.headBytes(bytes[0])
                : bytes.length;
    }
}
