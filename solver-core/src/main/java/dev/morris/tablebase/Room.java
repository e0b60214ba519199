package dev.morris.tablebase;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.retrograde.Schedule;
import dev.morris.text.Text;
import java.nio.file.Path;
import java.util.List;

/** Refuses work that the heap or the disk has no room for, before it starts. */
final class Room {
    private static final long MIB = 1 << 20;

    /** The index, the threads' buffers and the JVM's own objects. */
    private static final long SPARE_HEAP = 16 * MIB;

    /** A little more than {@code nine} takes on average. */
    private static final double TABLE_BYTES_A_CELL = 0.12;

    private Room() {}

    static void requireHeap(String work, Schedule schedule, Index index) {
        // A sixteenth more holds a sector's compressed blocks and leaves the collector room to work.
        long needed = schedule.peakBytes() + schedule.peakBytes() / 16 + (index.isLarge() ? SPARE_HEAP : 0);
        if (needed > Runtime.getRuntime().maxMemory()) {
            throw tooLittleHeap(work, "needs " + mebibytes(needed) + " of heap");
        }
    }

    static TableException tooLittleHeap(String work, String problem) {
        String limit = Runtime.getRuntime().maxMemory() / MIB + " MiB";
        return new TableException(
                Reason.TOO_LITTLE_MEMORY, work + " " + problem + ", and the limit is " + limit + ": raise Java's -Xmx");
    }

    static void requireDisk(Path path, List<Sector> unsolved, long freeBytes) {
        long needed = (long) (Sector.cells(unsolved) * TABLE_BYTES_A_CELL);
        if (needed > freeBytes) {
            throw new TableException(
                    Reason.CANNOT_WRITE,
                    "table " + Text.printable(path.toString()) + " needs about " + mebibytes(needed)
                            + " of disk, and only " + freeBytes / MIB + " MiB are free");
        }
    }

    private static String mebibytes(long bytes) {
        return (bytes + MIB - 1) / MIB + " MiB";
    }
}
