package dev.morris.tablebase;

import dev.morris.index.LongCodes;
import dev.morris.index.Sector;
import dev.morris.retrograde.Retrograde;
import dev.morris.retrograde.Schedule;
import dev.morris.retrograde.SectorArrays;
import dev.morris.retrograde.UnitGraph;
import dev.morris.retrograde.UnitGraph.Unit;
import dev.morris.retrograde.Workers;
import dev.morris.store.TableFile;
import dev.morris.store.TableWriter;
import dev.morris.tablebase.PhaseClock.Phase;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Turns the steps of a schedule into units. Solving a step needs only the sectors that it leads to. Storing it, which
 * is to sum, compress and write it and to drop what no later step needs, keeps the schedule's order.
 */
final class StepUnits {
    // Rough costs per cell, for the progress reports. Solving a placing cell, or copying any cell, costs 1.
    private static final int SLIDING_COST = 4;
    private static final int RESTORING_COST = 2;

    private final SolveRun run;
    private final UnitGraph graph;
    private final SectorArrays arrays;
    private final Retrograde retrograde;
    private final SectorTransfer transfer;
    private final @Nullable TableWriter writer;
    private final Map<Sector, Unit> solving = new HashMap<>();

    // Each is the latest such unit, or empty.
    private List<Unit> stored = List.of();
    private List<Unit> restored = List.of();

    StepUnits(SolveRun run, UnitGraph graph, Workers workers, SectorArrays arrays, @Nullable TableWriter writer) {
        this.run = run;
        this.graph = graph;
        this.arrays = arrays;
        this.retrograde = new Retrograde(run.index, workers, arrays);
        this.transfer = new SectorTransfer(workers, arrays);
        this.writer = writer;
    }

    static long cost(Schedule.Step step) {
        return Sector.cells(step.solved()) * (step.solved().get(0).isSliding() ? SLIDING_COST : 1)
                + Sector.cells(step.restored()) * RESTORING_COST;
    }

    void addSolving(Schedule.Step step, long bytes) {
        if (!step.restored().isEmpty()) {
            // Restoring borrows sectors that lack their wins, so nothing may run beside it.
            restored = List.of(graph.add(0, stored, () -> restore(step.restored())));
        }
        Set<Unit> needs = new LinkedHashSet<>(restored);
        for (Sector sector : step.solved()) {
            for (Sector next : sector.successors()) {
                if (solving.containsKey(next)) {
                    needs.add(solving.get(next));
                }
            }
        }
        Unit solved = graph.add(bytes, needs, () -> solve(step.solved()));
        for (Sector sector : step.solved()) {
            solving.put(sector, solved);
        }
        List<Unit> before = new ArrayList<>(stored);
        before.add(solved);
        stored = List.of(graph.add(0, before, () -> store(step.solved())));
    }

    void addCopying(Schedule.Step step, TableFile donor) {
        stored = List.of(graph.add(0, stored, () -> copy(step.solved(), donor, Objects.requireNonNull(writer))));
    }

    private void restore(List<Sector> sectors) {
        PhaseClock.Laps clock = run.clock.laps();
        for (Sector sector : sectors) {
            transfer.restore(sector, Objects.requireNonNull(writer == null ? null : writer.stored()), retrograde);
            clock.end(Phase.RESTORE);
            run.advance(sector.cells() * RESTORING_COST);
        }
    }

    private void solve(List<Sector> sectors) {
        PhaseClock.Laps clock = run.clock.laps();
        boolean sliding = sectors.get(0).isSliding();
        AtomicLong draws = new AtomicLong(sliding ? Sector.cells(sectors) : 0);
        retrograde.solve(sectors, settled -> {
            draws.addAndGet(-settled);
            run.advance((SLIDING_COST - 1) * settled);
        });
        clock.end(sliding ? Phase.SLIDING : Phase.PLACING);
        run.advance((SLIDING_COST - 1) * draws.get());
    }

    private void store(List<Sector> sectors) {
        PhaseClock.Laps clock = run.clock.laps();
        for (Sector sector : sectors) {
            run.checksum.update(arrays.pin(sector), 0, sector.size());
            arrays.unpin(sector);
            LongCodes longCodes = arrays.longCodes(sector);
            if (longCodes.size() > 0) {
                ByteBuffer bytes = ByteBuffer.allocate((int) LongCodes.bytes(longCodes.size()));
                longCodes.write(bytes);
                run.checksum.update(bytes.array(), 0, bytes.position());
            }
            run.solved.add(sector);
            clock.end(sector.isSliding() ? Phase.SLIDING : Phase.PLACING);
            if (writer != null) {
                transfer.write(sector, retrograde.outcomeCounts(sector), writer, clock);
            }
        }
        finishStep(sectors, clock);
    }

    private void copy(List<Sector> sectors, TableFile donor, TableWriter copy) {
        PhaseClock.Laps clock = run.clock.laps();
        for (Sector sector : sectors) {
            transfer.readLosses(sector, donor);
            clock.end(Phase.RESTORE);
            transfer.write(sector, donor.outcomeCounts(sector), copy, clock);
            arrays.release(List.of(sector));
        }
        finishStep(sectors, clock);
    }

    private void finishStep(List<Sector> sectors, PhaseClock.Laps clock) {
        if (writer != null) {
            writer.checkpoint();
            clock.end(Phase.WRITE);
        }
        arrays.finishStep();
        run.advance(Sector.cells(sectors));
    }
}
