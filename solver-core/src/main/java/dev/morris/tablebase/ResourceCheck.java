package dev.morris.tablebase;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.retrograde.MemoryPlan;
import dev.morris.retrograde.Schedule;
import dev.morris.retrograde.SectorArrays;
import dev.morris.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Refuses work that the heap or the disk has no room for, before it starts. */
final class ResourceCheck {
    private static final long MIB = 1 << 20;

    /** 1/32 of the heap stays free for the garbage collector. */
    private static final int COLLECTORS_SHARE = 32;

    /** Long-lived arrays must fit the old generation, which some collectors limit to two thirds of the heap. */
    private static final int OLD_GENERATION_PERCENT = Integer.getInteger("dev.morris.oldGeneration", 66);

    /** Heap set aside for the index, the blocks that are waiting to be written, and the JVM's own objects. */
    private static final long SPARE_HEAP = 32 * MIB;

    /** An estimate of a table's size. It is a little above the average of {@code twelve}; {@code nine} takes less. */
    private static final double TABLE_BYTES_A_CELL = 0.14;

    private ResourceCheck() {}

    /**
     * Makes the arrays for a schedule, or throws if the heap is too small. Sectors that do not fit in memory are kept
     * in {@code folder}, which must have room for them and for the {@code unwritten} sectors of a table. {@code work}
     * names the job in messages.
     */
    static SectorArrays arrays(
            String work,
            Index index,
            Schedule schedule,
            MemoryPlan plan,
            Path folder,
            List<Sector> unwritten,
            Consumer<String> notes) {
        long spare = index.isLarge() ? SPARE_HEAP : 0;
        long heap = Runtime.getRuntime().maxMemory();
        long usable = heap - heap / COLLECTORS_SHARE - spare;
        if (plan.leastBytes() > usable) {
            long needed = (plan.leastBytes() + spare) * COLLECTORS_SHARE / (COLLECTORS_SHARE - 1);
            throw new TableException(
                    Reason.TOO_LITTLE_MEMORY,
                    work + " needs " + mebibytes(needed) + " of heap, and the limit is " + heap / MIB
                            + " MiB: raise Java's -Xmx");
        }
        usable = Math.max(plan.leastBytes(), usable - heap / 100 * (100 - OLD_GENERATION_PERCENT));
        if (plan.ampleBytes() > usable) {
            requireDisk(folder, unwritten, plan.ampleBytes() - usable, freeBytes(folder));
            notes.accept(work + " would keep " + mebibytes(plan.ampleBytes())
                    + " in memory, so sectors will wait on disk, in " + Text.printable(folder.toString()));
        }
        return new SectorArrays(index, schedule, plan, usable, folder);
    }

    static Path temporaryFolder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    static void requireEachFitsArray(List<Sector> sectors) {
        for (Sector sector : sectors) {
            if (!sector.fitsArray()) {
                throw new InvalidInputException(sector.index().variant() + " cannot be solved: the sector with "
                        + sector + " has " + Text.number(sector.cells()) + " cells, more than an array holds");
            }
        }
    }

    static TableException outOfHeap(String work) {
        String limit = Runtime.getRuntime().maxMemory() / MIB + " MiB";
        return new TableException(
                Reason.TOO_LITTLE_MEMORY, work + " ran out of heap, and the limit is " + limit + ": raise Java's -Xmx");
    }

    /** The bytes that a folder's disk still has room for. */
    static long freeBytes(Path folder) {
        long free = folder.toFile().getUsableSpace();
        // Java reports 0 both for a full disk and for one that does not say.
        return free == 0 && folder.toFile().getTotalSpace() == 0 ? Long.MAX_VALUE : free;
    }

    /** Requires room for more sectors of a table, and for the bytes that wait on disk as the heap is short. */
    static void requireDisk(Path folder, List<Sector> unwritten, long waitingBytes, long freeBytes) {
        long needed = (long) (Sector.cells(unwritten) * TABLE_BYTES_A_CELL) + waitingBytes;
        if (needed > freeBytes) {
            String cure = waitingBytes == 0 ? "" : "; a larger heap would save up to " + mebibytes(waitingBytes);
            throw new TableException(
                    Reason.CANNOT_WRITE,
                    "the work needs about " + mebibytes(needed) + " of disk, and only " + freeBytes / MIB
                            + " MiB are free in " + Text.printable(folder.toString()) + cure);
        }
    }

    private static String mebibytes(long bytes) {
        return (bytes + MIB - 1) / MIB + " MiB";
    }
}
