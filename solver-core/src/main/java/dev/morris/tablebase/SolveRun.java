package dev.morris.tablebase;

import dev.morris.bitboard.Action;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.retrograde.MemoryPlan;
import dev.morris.retrograde.Retrograde;
import dev.morris.retrograde.Schedule;
import dev.morris.retrograde.SectorArrays;
import dev.morris.retrograde.Workers;
import dev.morris.store.TableFile;
import dev.morris.store.TableWriter;
import dev.morris.tablebase.PhaseClock.Phase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** One solve: takes a schedule's steps in turn, times their phases and reports progress. */
final class SolveRun {
    /** The most cells that a solve in memory keeps. */
    private static final long MOST_CELLS_KEPT = 1L << 30;

    /** A sliding cell takes about this many times as long as one that is placing, or copied from another table. */
    private static final int SLIDING_COST = 4;

    final PhaseClock clock = new PhaseClock();
    final List<Sector> solved = new ArrayList<>();

    /** Of the codes of the sectors solved, in the order of the schedule. */
    final CRC32C checksum = new CRC32C();

    private final Index index;
    private final int threads;
    private final Progress progress;
    private final Consumer<String> notes;
    private long done;
    private long total;

    SolveRun(Index index, int threads, Progress progress, Consumer<String> notes) {
        this.index = index;
        this.threads = threads;
        this.progress = progress;
        this.notes = notes;
    }

    /** Returns, by sector, the codes that stay in memory. */
    byte[] @Nullable [] inMemory(List<Sector> sectors) {
        ResourceCheck.requireArrays(sectors);
        total = cost(sectors, null);
        return run(new Schedule(sectors, Sector.cells(sectors) <= MOST_CELLS_KEPT), null, null);
    }

    /** Adds to a table those of the wanted sectors that it lacks: copied if the donor has them, and else solved. */
    void toTable(List<Sector> wanted, TableWriter writer, @Nullable TableFile donor) {
        List<Sector> sectors = new ArrayList<>();
        for (Sector sector : wanted) {
            if (!hasAll(writer.stored(), List.of(sector))) {
                sectors.add(sector);
            }
        }
        ResourceCheck.requireArrays(sectors);
        ResourceCheck.requireDisk(writer.folder(), sectors, writer.freeBytes());
        List<List<Sector>> stretches = new ArrayList<>();
        boolean copying = false;
        for (Schedule.Step step : new Schedule(sectors, false).steps()) {
            if (stretches.isEmpty() || copying != hasAll(donor, step.solved())) {
                stretches.add(new ArrayList<>());
            }
            copying = hasAll(donor, step.solved());
            stretches.get(stretches.size() - 1).addAll(step.solved());
            total += cost(step.solved(), donor);
        }
        for (List<Sector> stretch : stretches) {
            writer.reread();
            run(new Schedule(stretch, false), writer, hasAll(donor, stretch) ? donor : null);
        }
        writer.finish();
    }

    private static boolean hasAll(@Nullable TableFile donor, List<Sector> sectors) {
        for (Sector sector : sectors) {
            if (donor == null || !donor.has(sector)) {
                return false;
            }
        }
        return true;
    }

    private byte[] @Nullable [] run(Schedule schedule, @Nullable TableWriter writer, @Nullable TableFile donor) {
        String work = (donor == null ? "solving " : "copying ") + index.variant();
        Path folder = writer == null ? ResourceCheck.temporaryFolder() : writer.folder();
        MemoryPlan plan = donor == null ? new MemoryPlan(schedule, threads) : MemoryPlan.oneAtATime(schedule);
        try (SectorArrays arrays = ResourceCheck.arrays(work, index, schedule, plan, folder, notes);
                Workers workers = new Workers(threads)) {
            Retrograde retrograde = new Retrograde(index, workers, arrays);
            SectorTransfer transfer = new SectorTransfer(workers, arrays);
            clock.end(Phase.PREPARE);
            progress.report(done, total);
            for (Schedule.Step step : schedule.steps()) {
                long afterStep = done + cost(step.solved(), donor);
                if (donor != null) {
                    copy(step.solved(), donor, transfer, arrays, Objects.requireNonNull(writer));
                } else {
                    solve(step, retrograde, transfer, arrays, writer);
                }
                if (writer != null) {
                    writer.checkpoint();
                    clock.end(Phase.WRITE);
                }
                arrays.finishStep();
                advanceTo(afterStep);
            }
            return arrays.inMemory();
        } catch (OutOfMemoryError e) {
            throw ResourceCheck.tooLittleHeap(work, "ran out of heap");
        }
    }

    private void solve(
            Schedule.Step step,
            Retrograde retrograde,
            SectorTransfer transfer,
            SectorArrays arrays,
            @Nullable TableWriter writer) {
        for (Sector sector : step.restored()) {
            transfer.restore(sector, Objects.requireNonNull(writer == null ? null : writer.stored()), retrograde);
            clock.end(Phase.RESTORE);
        }
        retrograde.solve(step.solved(), settled -> advanceTo(done + (SLIDING_COST - 1) * settled));
        for (Sector sector : step.solved()) {
            checksum.update(arrays.pin(sector), 0, sector.size());
            arrays.unpin(sector);
            solved.add(sector);
            clock.end(sector.allows(Action.MOVE) ? Phase.SLIDING : Phase.PLACING);
            if (writer != null) {
                transfer.write(sector, retrograde.outcomeCounts(sector), writer, clock);
            }
        }
    }

    private void copy(
            List<Sector> sectors, TableFile donor, SectorTransfer transfer, SectorArrays arrays, TableWriter writer) {
        for (Sector sector : sectors) {
            transfer.readLosses(sector, donor);
            clock.end(Phase.RESTORE);
            transfer.write(sector, donor.outcomeCounts(sector), writer, clock);
            arrays.release(List.of(sector));
        }
    }

    private static long cost(List<Sector> sectors, @Nullable TableFile donor) {
        boolean copied = hasAll(donor, sectors);
        long cost = 0;
        for (Sector sector : sectors) {
            cost += sector.cells() * (sector.allows(Action.MOVE) && !copied ? SLIDING_COST : 1);
        }
        return cost;
    }

    private void advanceTo(long work) {
        if (work > done) {
            done = work;
            progress.report(done, total);
        }
    }
}
