package dev.morris.store;

import dev.morris.TableException;
import dev.morris.index.Census;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table. Opening checks the headers, and a block is checked whenever it is read; a table small enough to hold
 * in memory is checked whole at once. Every fault is a {@link TableException}. Thread-safe.
 */
public final class TableFile implements AutoCloseable {
    private static final int MOST_BYTES_HELD = 2 << 20;

    private final Source source;
    private final Commit commit;
    private final Index index;
    private final @Nullable SectorHeader[] headers;

    // Each is read on first use. A race reads it twice, and its fields are final.
    private final @Nullable BlockIndex[] blockIndexes;

    private TableFile(Source source) {
        Signature.check(source);
        this.source = source;
        this.commit = Commit.read(source);
        if (source.length() < commit.length()) {
            throw source.truncated(commit.length());
        }
        this.index = Index.of(StoredRules.read(source, commit.rulesBytes()));
        this.headers = new SectorHeader[index.sectors().size()];
        this.blockIndexes = new BlockIndex[headers.length];
        readHeaders();
        checkClosed();
    }

    public static TableFile open(Path path) {
        Source file = Source.open(path);
        boolean keepOpen = false;
        try {
            TableFile table = new TableFile(file);
            long length = table.commit.length();
            keepOpen = length > MOST_BYTES_HELD;
            return keepOpen ? table : table.held(Source.of(file.name, file.read(0, (int) length)));
        } finally {
            if (!keepOpen) {
                file.close();
            }
        }
    }

    public static TableFile of(String name, byte[] bytes) {
        TableFile table = new TableFile(Source.of(name, bytes));
        table.verify();
        return table;
    }

    /** The same table, read from a copy. Its header is not read again, as a solve may have moved it on meanwhile. */
    private TableFile(TableFile table, Source copy) {
        this.source = copy;
        this.commit = table.commit;
        this.index = table.index;
        this.headers = table.headers;
        this.blockIndexes = table.blockIndexes;
    }

    private TableFile held(Source copy) {
        TableFile held = new TableFile(this, copy);
        held.verify();
        return held;
    }

    private void readHeaders() {
        long position = (long) StoredRules.POSITION + commit.rulesBytes();
        for (int i = 0; i < commit.sectors(); i++) {
            SectorHeader header = SectorHeader.read(source, index, position);
            if (has(header.sector())) {
                throw source.corrupt("it holds " + header.sector() + " twice");
            }
            headers[header.sector().id()] = header;
            position = header.end();
        }
        // After a partial table may come the start of a sector that a killed solve was writing.
        if (position != commit.length() || (isComplete() && source.length() > position)) {
            throw source.corrupt("it has " + source.length() + " bytes, but its sectors end at " + position);
        }
    }

    /** Wins are found from the losses a move away, so those must be there. */
    private void checkClosed() {
        for (Sector sector : index.sectors()) {
            for (Sector next : sector.successors()) {
                if (has(sector) && !has(next)) {
                    throw source.corrupt("it holds " + sector + " without " + next);
                }
            }
        }
    }

    /** The file's name, safe to print. */
    public String name() {
        return source.name;
    }

    public Index index() {
        return index;
    }

    public long bytes() {
        return commit.length();
    }

    Commit commit() {
        return commit;
    }

    public boolean isComplete() {
        return commit.sectors() == headers.length;
    }

    public boolean has(Sector sector) {
        return headers[sector.id()] != null;
    }

    public Census census(Sector sector) {
        return header(sector).census();
    }

    /** Writes a block's losses to {@code out} from {@code offset} on, and {@code notLost} for the other cells. */
    public void read(Sector sector, int block, BlockCodec codec, int notLost, byte[] out, int offset) {
        codec.decode(sector, block, blockIndex(sector).read(source, block), notLost, out, offset);
    }

    /** Tests the checksum of every block. */
    public void verify() {
        for (Sector sector : index.sectors()) {
            for (int block = 0; has(sector) && block < Format.blocks(sector); block++) {
                blockIndex(sector).read(source, block);
            }
        }
    }

    private BlockIndex blockIndex(Sector sector) {
        BlockIndex blocks = blockIndexes[sector.id()];
        if (blocks == null) {
            blocks = new BlockIndex(source, header(sector));
            blockIndexes[sector.id()] = blocks;
        }
        return blocks;
    }

    private SectorHeader header(Sector sector) {
        SectorHeader header = headers[sector.id()];
        if (header == null) {
            throw new IllegalArgumentException(name() + " does not hold " + sector);
        }
        return header;
    }

    @Override
    public void close() {
        source.close();
    }
}
