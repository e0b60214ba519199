package dev.morris.store;

import dev.morris.index.Sector;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * The sizes and checksums that the parts of a table file share. Numbers are big-endian, and every part ends with the
 * CRC-32C of its bytes.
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

    /** The blocks of a sector are found by offsets of 32 bits. */
    static final long LONGEST_SECTOR = (1L << Integer.SIZE) - 1;

    /** A group's entry in the head of a block of strips: its length and its checksum. */
    static final int GROUP_ENTRY_BYTES = Character.BYTES + CHECKSUM_BYTES;

    static final int LONGEST_HEAD = 1 + Strip.IN_GROUP * GROUP_ENTRY_BYTES;

    /** More than any group takes: a cell needs at most 24 bits. */
    static final int LONGEST_GROUP = 25 << 10;

    private Format() {}

    /** The length of the head of a block of strips, from its first byte. */
    static int headBytes(byte groups) {
        return 1 + Integer.bitCount(groups & 255) * GROUP_ENTRY_BYTES;
    }

    public static int blocks(Sector sector) {
        return (sector.size() + BLOCK_CELLS - 1) >>> BLOCK_BITS;
    }

    public static int cellsInBlock(Sector sector, int block) {
        return Math.min(BLOCK_CELLS, sector.size() - block * BLOCK_CELLS);
    }

    static int checksum(byte[] bytes, int from, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, from, length);
        return (int) crc.getValue();
    }

    /** A part's bytes, with its checksum in the four that were left for it. */
    static byte[] withChecksum(ByteBuffer part) {
        byte[] bytes = Arrays.copyOfRange(part.array(), part.arrayOffset(), part.arrayOffset() + part.capacity());
        return ByteBuffer.wrap(bytes)
                .putInt(part.position(), checksum(bytes, 0, part.position()))
                .array();
    }

    static boolean checksumHolds(byte[] part) {
        int length = part.length - CHECKSUM_BYTES;
        return ByteBuffer.wrap(part).getInt(length) == checksum(part, 0, length);
    }
}
