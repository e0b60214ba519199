package dev.morris.store;

import dev.morris.index.Sector;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * What the parts of a table file share. Numbers are big-endian, and every part ends with the CRC-32C of its bytes.
 *
 * <pre>
 *   signature | commit | rules | sector header | block index | blocks | sector header | ...
 * </pre>
 */
public final class Format {
    public static final int BLOCK_BITS = 16;
    public static final int BLOCK_CELLS = 1 << BLOCK_BITS;

    static final int CHECKSUM_BYTES = Integer.BYTES;

    /** A block's entry in the block index: its length and its checksum. */
    static final int INDEX_ENTRY_BYTES = 2 * Integer.BYTES;

    /** Far more than any block takes, so that a forged length cannot ask for much memory. */
    static final int LONGEST_BLOCK = 1 << 21;

    private Format() {}

    public static int blocks(Sector sector) {
        return (sector.size() + BLOCK_CELLS - 1) >>> BLOCK_BITS;
    }

    public static int cellsInBlock(Sector sector, int block) {
        return Math.min(BLOCK_CELLS, sector.size() - block * BLOCK_CELLS);
    }

    static int indexBytes(Sector sector) {
        return blocks(sector) * INDEX_ENTRY_BYTES + CHECKSUM_BYTES;
    }

    static int checksum(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    /** A part's bytes, with its checksum in the four that were left for it. */
    static byte[] seal(ByteBuffer part) {
        byte[] bytes = new byte[part.capacity()];
        part.get(0, bytes, 0, part.position());
        return ByteBuffer.wrap(bytes)
                .putInt(part.position(), checksum(bytes, part.position()))
                .array();
    }

    static boolean isSealed(byte[] part) {
        int length = part.length - CHECKSUM_BYTES;
        return ByteBuffer.wrap(part).getInt(length) == checksum(part, length);
    }
}
