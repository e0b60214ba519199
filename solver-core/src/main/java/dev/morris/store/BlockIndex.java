package dev.morris.store;

import java.nio.ByteBuffer;

/** Where a sector's blocks are, and their checksums. */
final class BlockIndex {
    private final SectorHeader header;
    private final long[] positions;
    private final int[] checksums;

    BlockIndex(Source source, SectorHeader header) {
        String name = "the block index for " + header.sector();
        ByteBuffer part = source.readSealed(header.indexPosition(), Format.indexBytes(header.sector()), name);
        this.header = header;
        this.checksums = new int[Format.blocks(header.sector())];
        this.positions = new long[checksums.length + 1];
        positions[0] = header.blocksPosition();
        for (int block = 0; block < checksums.length; block++) {
            int length = part.getInt();
            if (length < 0 || length > Format.LONGEST_BLOCK) {
                throw source.corrupt(name + " has an impossible length");
            }
            positions[block + 1] = positions[block] + length;
            checksums[block] = part.getInt();
        }
        if (positions[checksums.length] != header.end()) {
            throw source.corrupt(name + " does not add up");
        }
    }

    static byte[] of(byte[][] blocks) {
        ByteBuffer part = ByteBuffer.allocate(blocks.length * Format.INDEX_ENTRY_BYTES + Format.CHECKSUM_BYTES);
        for (byte[] block : blocks) {
            part.putInt(block.length).putInt(Format.checksum(block, block.length));
        }
        return Format.seal(part);
    }

    /** A block's compressed bytes, once their checksum holds. */
    byte[] read(Source source, int block) {
        byte[] bytes = source.read(positions[block], (int) (positions[block + 1] - positions[block]));
        if (Format.checksum(bytes, bytes.length) != checksums[block]) {
            throw source.corrupt("the checksum of block " + block + " for " + header.sector() + " fails");
        }
        return bytes;
    }
}
