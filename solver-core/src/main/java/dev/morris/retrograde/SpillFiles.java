package dev.morris.retrograde;

import dev.morris.TableException;
import dev.morris.files.Causes;
import dev.morris.index.Sector;
import dev.morris.text.Text;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.zip.CRC32C;

/**
 * Temporary files for the sectors that do not fit the heap, one for each. On POSIX a file loses its name as soon as it
 * is open, so not even a killed solve leaves one behind.
 */
final class SpillFiles {
    /** A channel copies through a buffer of its own, as large as what it is given. */
    private static final int CHUNK = 1 << 20;

    private record Spill(FileChannel file, long checksum) {}

    private final Path folder;
    private final Map<Sector, Spill> waiting = new HashMap<>();

    SpillFiles(Path folder) {
        this.folder = folder;
    }

    boolean has(Sector sector) {
        return waiting.containsKey(sector);
    }

    void put(Sector sector, byte[] cells) {
        try {
            FileChannel file = FileChannel.open(
                    Files.createTempFile(folder, ".morris-", ".sector"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            waiting.put(sector, new Spill(file, checksum(sector, cells)));
            for (int at = 0; at < sector.size(); ) {
                at += file.write(ByteBuffer.wrap(cells, at, Math.min(CHUNK, sector.size() - at)), at);
            }
        } catch (IOException e) {
            throw failure(sector, e);
        }
    }

    /** Reads a sector back, and deletes its file. */
    void take(Sector sector, byte[] cells) {
        Spill spill = Objects.requireNonNull(waiting.remove(sector), "the sector is neither in memory nor on disk");
        try (FileChannel file = spill.file) {
            for (int at = 0, count = 0; at < sector.size() && count >= 0; at += count) {
                count = file.read(ByteBuffer.wrap(cells, at, Math.min(CHUNK, sector.size() - at)), at);
            }
            if (checksum(sector, cells) != spill.checksum) {
                throw new IOException("it did not read back as it was written");
            }
        } catch (IOException e) {
            throw failure(sector, e);
        }
    }

    private static long checksum(Sector sector, byte[] cells) {
        CRC32C crc = new CRC32C();
        crc.update(cells, 0, sector.size());
        return crc.getValue();
    }

    void drop(Sector sector) {
        Spill spill = waiting.remove(sector);
        try {
            if (spill != null) {
                spill.file.close();
            }
        } catch (IOException e) {
            throw failure(sector, e);
        }
    }

    void close() {
        for (Sector sector : List.copyOf(waiting.keySet())) {
            drop(sector);
        }
    }

    private RuntimeException failure(Sector sector, IOException cause) {
        if (cause instanceof ClosedByInterruptException) {
            return new CancellationException();
        }
        return new TableException(
                TableException.Reason.CANNOT_WRITE,
                "the heap is short, and the sector with " + sector + " cannot wait in "
                        + Text.printable(folder.toString()) + ": " + Causes.of(cause),
                cause);
    }
}
