package dev.morris.store;

import dev.morris.TableException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Gives a damaged table the checksums that its bytes call for, as far as its parts can be found. */
public final class Resealing {
    private final ByteBuffer file;

    private Resealing(byte[] bytes) {
        file = ByteBuffer.wrap(bytes.clone());
    }

    public static byte[] mended(byte[] table) {
        Resealing resealing = new Resealing(table);
        try {
            resealing.sealAll();
        } catch (TableException | IndexOutOfBoundsException | IllegalArgumentException lostTrack) {
            // The rest stays as it is.
        }
        return resealing.file.array();
    }

    private void sealAll() {
        TableSource source = TableSource.of("mended", file.array());
        seal(0, Signature.BYTES);
        seal(Commit.POSITION, Commit.BYTES);
        int rulesBytes = Commit.read(source).rulesBytes();
        seal(StoredRules.POSITION, rulesBytes);
        StoredRules rules = StoredRules.read(source, Signature.version(source), rulesBytes);
        for (long at = (long) StoredRules.POSITION + rulesBytes; at < file.limit(); ) {
            seal((int) at, SectorHeader.BYTES);
            int checksum = (int) at + SectorHeader.BYTES - Format.CHECKSUM_BYTES;
            file.putInt(checksum, file.getInt(checksum) ^ rules.key());
            SectorHeader header = SectorHeader.read(source, rules, at);
            sealBlocks(header);
            at = header.end();
        }
    }

    private void sealBlocks(SectorHeader header) {
        int start = (int) header.blocksPosition();
        for (int block = 0; block < header.coding().parts(header.sector()); block++) {
            int entry = (int) header.indexPosition() + block * Format.INDEX_ENTRY_BYTES;
            int length = Math.max(0, Math.min(file.getInt(entry), file.limit() - start));
            boolean strips = header.coding() == Coding.STRIPS && block < Format.blocks(header.sector()) && length > 0;
            file.putInt(entry + Integer.BYTES, checksum(start, strips ? sealGroups(start) : length));
            start += length;
        }
        seal((int) header.indexPosition(), header.coding().indexBytes(header.sector()));
    }

    /** Returns the length of the block's head. */
    private int sealGroups(int block) {
        int head = Format.headBytes(file.get(block));
        for (int entry = block + 1, start = block + head; entry < block + head; entry += Format.GROUP_ENTRY_BYTES) {
            file.putInt(entry + Character.BYTES, checksum(start, file.getChar(entry)));
            start += file.getChar(entry);
        }
        return head;
    }

    private void seal(int position, int length) {
        int content = length - Format.CHECKSUM_BYTES;
        file.putInt(position + content, checksum(position, content));
    }

    private int checksum(int position, int length) {
        return Format.checksum(Arrays.copyOfRange(file.array(), position, position + length), 0, length);
    }
}
