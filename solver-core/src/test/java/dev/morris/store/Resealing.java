package dev.morris.store;

import dev.morris.TableException;
import dev.morris.index.Index;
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
        Source source = Source.of("mended", file.array());
        seal(0, Signature.BYTES);
        seal(Commit.POSITION, Commit.BYTES);
        int rulesBytes = Commit.read(source).rulesBytes();
        seal(StoredRules.POSITION, rulesBytes);
        Index index = Index.of(StoredRules.read(source, rulesBytes));
        for (long at = (long) StoredRules.POSITION + rulesBytes; at < file.limit(); ) {
            seal((int) at, SectorHeader.BYTES);
            SectorHeader header = SectorHeader.read(source, index, at);
            sealBlocks(header);
            at = header.end();
        }
    }

    private void sealBlocks(SectorHeader header) {
        int start = (int) header.blocksPosition();
        for (int block = 0; block < Format.blocks(header.sector()); block++) {
            int entry = (int) header.indexPosition() + block * Format.INDEX_ENTRY_BYTES;
            int length = Math.max(0, Math.min(file.getInt(entry), file.limit() - start));
            file.putInt(entry + Integer.BYTES, checksum(start, length));
            start += length;
        }
        seal((int) header.indexPosition(), Format.indexBytes(header.sector()));
    }

    private void seal(int position, int length) {
        int content = length - Format.CHECKSUM_BYTES;
        file.putInt(position + content, checksum(position, content));
    }

    private int checksum(int position, int length) {
        return Format.checksum(Arrays.copyOfRange(file.array(), position, position + length), length);
    }
}
