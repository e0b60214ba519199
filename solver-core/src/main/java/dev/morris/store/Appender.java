package dev.morris.store;

import dev.morris.index.Census;
import dev.morris.index.Sector;
import dev.morris.rules.Variant;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Adds sectors to the end of one file. They become part of its table at the next {@link #commit}, or not at all. */
final class Appender implements AutoCloseable {
    private final RandomAccessFile file;
    private Commit committed;
    private Commit pending;

    /** Continues a table, over whatever an unfinished append left behind it. */
    Appender(Path path, Commit commit) throws IOException {
        this.file = new RandomAccessFile(path.toFile(), "rw");
        this.committed = commit;
        this.pending = commit;
    }

    /** Starts a table with no sectors, in place of whatever the file held. */
    static Commit start(Path path, Variant variant) throws IOException {
        byte[] rules = StoredRules.of(variant);
        Commit empty = new Commit(StoredRules.POSITION + rules.length, 0, rules.length);
        ByteBuffer header = ByteBuffer.allocate((int) empty.length());
        Files.write(
                path,
                header.put(Signature.of(Signature.VERSION))
                        .put(empty.toBytes())
                        .put(rules)
                        .array());
        return empty;
    }

    void append(Sector sector, Census census, byte[][] blocks) throws IOException {
        long blockBytes = 0;
        for (byte[] block : blocks) {
            blockBytes += block.length;
        }
        SectorHeader header = new SectorHeader(sector, census, blockBytes, pending.length());
        file.seek(header.position());
        file.write(header.toBytes());
        file.write(BlockIndex.of(blocks));
        for (byte[] block : blocks) {
            file.write(block);
        }
        pending = new Commit(header.end(), pending.sectors() + 1, pending.rulesBytes());
    }

    /** The sectors reach the disk before the header counts them, so the file is a table at every instant. */
    void commit() throws IOException {
        file.setLength(pending.length());
        sync();
        file.seek(Commit.POSITION);
        file.write(pending.toBytes());
        committed = pending;
    }

    void sync() throws IOException {
        file.getFD().sync();
    }

    /** Drops what was not committed, which gives a full disk its room back. */
    @Override
    public void close() throws IOException {
        try (file) {
            file.setLength(committed.length());
        }
    }
}
