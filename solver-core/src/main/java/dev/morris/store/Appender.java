package dev.morris.store;

import dev.morris.files.Disk;
import dev.morris.index.Index;
import dev.morris.index.LongCodes;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.Sector;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Adds sectors to the end of one file. They become part of its table at the next {@link #commit}, or not at all. */
final class Appender implements AutoCloseable {
    private final Path path;
    private final RandomAccessFile file;
    private final StoredRules rules;
    private Commit committed;
    private Commit pending;

    /** The block index of the sector that is being added, and the bytes of its parts so far. */
    private ByteBuffer index = ByteBuffer.allocate(0);

    private long partBytes;

    /** Continues a table, over whatever an unfinished append left behind it. */
    Appender(Path path, Commit commit, StoredRules rules) throws IOException {
        this.path = path;
        this.file = new RandomAccessFile(path.toFile(), "rw");
        this.rules = rules;
        this.committed = commit;
        this.pending = commit;
    }

    /** Starts a table with no sectors, in place of whatever the file held. */
    static Commit start(Path path, Index index) throws IOException {
        byte[] rules = StoredRules.toBytes(index);
        Commit empty = new Commit(StoredRules.POSITION + rules.length, 0, rules.length);
        ByteBuffer header = ByteBuffer.allocate((int) empty.length());
        Files.write(
                path,
                header.put(Signature.toBytes(Signature.VERSION))
                        .put(empty.toBytes())
                        .put(rules)
                        .array());
        return empty;
    }

    /** Adds a sector's next parts. Its header and index go before them, once {@link #endSector} knows them. */
    void addParts(Sector sector, byte[]... parts) throws IOException {
        if (!index.hasRemaining()) {
            index = ByteBuffer.allocate(rules.coding().indexBytes(sector));
            partBytes = 0;
        }
        file.seek(pending.length() + SectorHeader.BYTES + index.capacity() + partBytes);
        for (byte[] part : parts) {
            int checked = rules.coding().checkedBytes(sector, index.position() / Format.INDEX_ENTRY_BYTES, part);
            index.putInt(part.length).putInt(Format.checksum(part, 0, checked));
            file.write(part);
            partBytes += part.length;
        }
    }

    void endSector(Sector sector, OutcomeCounts outcomeCounts, LongCodes longCodes) throws IOException {
        if (partBytes > Format.LONGEST_SECTOR || longCodes.size() > SectorHeader.MOST_LONG_CELLS) {
            throw new IOException("the sector with " + sector + " does not compress to 4 GiB");
        }
        SectorHeader header =
                new SectorHeader(sector, rules.coding(), outcomeCounts, longCodes.size(), partBytes, pending.length());
        if (longCodes.size() > 0) {
            file.write(Format.withChecksum(longCodes.write(ByteBuffer.allocate(header.longCodesBytes()))));
        }
        file.seek(header.position());
        file.write(header.toBytes(rules));
        file.write(Format.withChecksum(index));
        index = ByteBuffer.allocate(0);
        pending = new Commit(header.end(), pending.sectors() + 1, pending.rulesBytes());
    }

    /** The sectors reach the disk before the header counts them, so the file is a table at every instant. */
    void commit() throws IOException {
        file.setLength(pending.length());
        Disk.sync(path);
        // A table of format 2 is one of format 3 but for its signature, so the same write makes it one.
        file.seek(0);
        file.write(ByteBuffer.allocate(StoredRules.POSITION)
                .put(Signature.toBytes(Signature.VERSION))
                .put(pending.toBytes())
                .array());
        committed = pending;
    }

    void sync() throws IOException {
        Disk.sync(path);
    }

    /** Drops what was not committed, which gives a full disk its room back. */
    @Override
    public void close() throws IOException {
        try (file) {
            file.setLength(committed.length());
        }
    }
}
