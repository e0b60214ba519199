package dev.morris.retrograde;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.TableException.Reason;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.rules.Variant;
import dev.morris.store.Tables;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpillFilesTest {
    private static final Sector SECTOR = Index.of(Variant.NINE).sector(4, 4, 0, 0);

    private final byte[] written = new byte[SECTOR.size()];
    private final byte[] read = new byte[SECTOR.size()];
    private SpillFiles files;

    @BeforeEach
    void spill(@TempDir Path folder) {
        new Random(1).nextBytes(written);
        files = new SpillFiles(folder);
        files.put(SECTOR, written);
    }

    @Test
    void aSectorOfSeveralChunksComesBackWhole() {
        assertTrue(SECTOR.size() > 2 << 20);
        files.take(SECTOR, read);
        assertArrayEquals(written, read);
    }

    @Test
    void aChangedByteIsAnErrorAndNoValue() throws Exception {
        int last = SECTOR.size() - 1;
        channel().write(ByteBuffer.wrap(new byte[] {(byte) ~written[last]}), last);
        Tables.assertFails(Reason.CANNOT_WRITE, "did not read back", () -> files.take(SECTOR, read));
    }

    @Test
    void soIsAFileThatWasCutShort() throws Exception {
        channel().truncate(SECTOR.size() / 2);
        Tables.assertFails(Reason.CANNOT_WRITE, "did not read back", () -> files.take(SECTOR, read));
    }

    /** The file has no name, so only its channel reaches it. */
    private FileChannel channel() throws ReflectiveOperationException {
        return (FileChannel) field(((Map<?, ?>) field(files, "waiting")).get(SECTOR), "file");
    }

    private static Object field(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }
}
