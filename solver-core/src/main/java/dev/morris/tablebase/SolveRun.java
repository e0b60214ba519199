package dev.morris.tablebase;

import dev.morris.index.Census;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.retrograde.Codes;
import dev.morris.retrograde.Retrograde;
import dev.morris.retrograde.Schedule;
import dev.morris.retrograde.Workers;
import dev.morris.store.TableFile;
import dev.morris.store.TableWriter;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One solve: takes the schedule's steps in turn, times their phases and reports progress. */
final class SolveRun {
    /** A sliding cell takes about this many times as long as a placing cell. */
    private static final int SLIDING_COST = 2;

    private final Index index;
    private final Progress progress;
    private final Map<String, Duration> phases = new LinkedHashMap<>();
    private long phaseStarted = System.nanoTime();
    private long done;
    private long total;

    SolveRun(Index index, Progress progress) {
        this.index = index;
        this.progress = progress;
    }

    /** Returns the sectors that the schedule leaves in memory. */
    Codes solve(Schedule schedule, int threads, @Nullable TableWriter writer) {
        for (Schedule.Step step : schedule.steps()) {
            total += cost(step.solved());
        }
        try (Workers workers = new Workers(threads)) {
            Retrograde retrograde = new Retrograde(index, workers);
            endPhase("prepare");
            progress.report(0, total);
            for (Schedule.Step step : schedule.steps()) {
                take(step, retrograde, writer);
            }
            return retrograde.codes();
        }
    }

    private void take(Schedule.Step step, Retrograde retrograde, @Nullable TableWriter writer) {
        for (Sector sector : step.restored()) {
            TableFile stored = Objects.requireNonNull(writer == null ? null : writer.stored());
            retrograde.restore(sector, stored);
            endPhase("restore");
        }
        long afterStep = done + cost(step.solved());
        retrograde.solve(step.solved(), settled -> advanceTo(done + settled));
        endPhase(step.solved().get(0).material().isPlacing() ? "placing" : "sliding");
        if (writer != null) {
            for (Sector sector : step.solved()) {
                Census census = retrograde.census(sector);
                byte[][] blocks = retrograde.compress(sector);
                endPhase("compress");
                writer.append(sector, census, blocks);
                endPhase("write");
            }
            writer.checkpoint();
            endPhase("write");
        }
        retrograde.release(step.released());
        advanceTo(afterStep);
    }

    private static long cost(List<Sector> sectors) {
        return Sector.cells(sectors) * (sectors.get(0).material().isPlacing() ? 1 : SLIDING_COST);
    }

    private void advanceTo(long work) {
        if (work > done) {
            done = work;
            progress.report(done, total);
        }
    }

    /** Adds the time since the last phase ended to this one. */
    void endPhase(String name) {
        long now = System.nanoTime();
        phases.put(name, phases.getOrDefault(name, Duration.ZERO).plusNanos(now - phaseStarted));
        phaseStarted = now;
    }

    Map<String, Duration> phases() {
        return phases;
    }
}
