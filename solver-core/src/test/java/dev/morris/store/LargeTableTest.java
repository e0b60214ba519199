package dev.morris.store;

import static dev.morris.store.Tables.assertFails;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.morris.TableException.Reason;
import dev.morris.index.Census;
import dev.morris.index.Code;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.rules.Variant;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A table too large to hold stays on disk, so each block must be checked as it is read. */
class LargeTableTest {
    private static final Sector SECTOR = Index.of(Variant.NINE).sector(3, 3, 0, 0);
    private static final int LAST = Format.blocks(SECTOR) - 1;

    private final byte[] allLost = new byte[SECTOR.size()];
    private Path path;

    /** Zeros after a block change nothing but its size. */
    @BeforeEach
    void writePaddedTable(@TempDir Path folder) throws IOException {
        path = folder.resolve("large");
        Arrays.fill(allLost, (byte) Code.LOST);
        byte[][] blocks = new byte[LAST + 1][];
        Arrays.setAll(blocks, block -> Arrays.copyOf(new BlockCodec().encode(SECTOR, block, allLost), 1 << 20));
        try (Appender appender = new Appender(path, Appender.start(path, Variant.NINE))) {
            appender.append(SECTOR, Census.EMPTY, blocks);
            appender.commit();
        }
    }

    private static byte[] read(TableFile table, int block) {
        byte[] codes = new byte[Format.cellsInBlock(SECTOR, block)];
        table.read(SECTOR, block, new BlockCodec(), Code.DRAW, codes, 0);
        return codes;
    }

    @Test
    void damageIsFoundInItsOwnBlockAndNotBuiltOn() throws IOException {
        try (TableFile table = TableFile.open(path);
                RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.seek(file.length() - 1);
            file.write(1);
            assertArrayEquals(Arrays.copyOf(allLost, Format.BLOCK_CELLS), read(table, 0));
            assertFails(Reason.CORRUPT, "block " + LAST + " for 3 against 3 men", () -> read(table, LAST));
            assertFails(Reason.CORRUPT, "block " + LAST, table::verify);

            try (TableWriter writer = TableWriter.claim(path, SECTOR.index(), false)) {
                assertNull(writer.stored());
            }

            file.setLength(file.length() - 1);
            assertFails(Reason.TRUNCATED, "at least " + table.bytes(), () -> read(table, LAST));
        }
    }

    @Test
    void anInterruptedReaderDoesNotCloseTheFileForTheOthers() {
        try (TableFile table = TableFile.open(path)) {
            Thread.currentThread().interrupt();
            byte[] whileInterrupted = read(table, 1);
            Thread.interrupted();
            assertArrayEquals(whileInterrupted, read(table, 1));
        }
    }

    @Test
    void aClosedTableCannotBeRead() {
        TableFile table = TableFile.open(path);
        table.close();
        assertFails(Reason.CANNOT_READ, "large", () -> read(table, 0));
    }
}
