package dev.morris.store;

import java.nio.ByteBuffer;

/**
 * The commit record, which says how much of a file is table. A table grows by appending sectors and then rewriting this
 * record in one small write. So a partial table says that it is one, and a file shorter than {@code length} is
 * truncated.
 */
record Commit(long length, int sectors, int rulesBytes) {
    static final int POSITION = Signature.BYTES;
    static final int BYTES = Long.BYTES + 2 * Character.BYTES + Format.CHECKSUM_BYTES;

    static Commit read(TableSource source) {
        ByteBuffer part = source.readChecked(POSITION, BYTES, "its header");
        return new Commit(part.getLong(), part.getChar(), part.getChar());
    }

    byte[] toBytes() {
        return Format.withChecksum(ByteBuffer.allocate(BYTES)
                .putLong(length)
                .putChar((char) sectors)
                .putChar((char) rulesBytes));
    }
}
