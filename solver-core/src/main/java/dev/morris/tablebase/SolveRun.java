package dev.morris.tablebase;

import dev.morris.bitboard.Action;
import dev.morris.index.Census;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.retrograde.Retrograde;
import dev.morris.retrograde.Schedule;
import dev.morris.retrograde.SectorArrays;
import dev.morris.retrograde.Workers;
import dev.morris.store.TableWriter;
import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One solve: takes the schedule's steps in turn, times their phases and reports progress. */
final class SolveRun {
    enum Phase {
        PREPARE,
        RESTORE,
        SLIDING,
        PLACING,
        COMPRESS,
        WRITE
    }

    /** A sliding cell takes about this many times as long as a placing cell. */
    private static final int SLIDING_COST = 4;

    private final Index index;
    private final Progress progress;
    private final Map<Phase, Duration> times = new EnumMap<>(Phase.class);
    private long phaseStarted = System.nanoTime();
    private long done;
    private long total;

    SolveRun(Index index, Progress progress) {
        this.index = index;
        this.progress = progress;
    }

    void solve(Schedule schedule, SectorArrays arrays, int threads, @Nullable TableWriter writer) {
        for (Schedule.Step step : schedule.steps()) {
            total += cost(step.solved());
        }
        try (Workers workers = new Workers(threads)) {
            Retrograde retrograde = new Retrograde(index, workers, arrays);
            SectorTransfer transfer = new SectorTransfer(workers, arrays);
            end(Phase.PREPARE);
            progress.report(0, total);
            for (Schedule.Step step : schedule.steps()) {
                take(step, retrograde, transfer, writer);
                arrays.finishStep();
            }
        }
    }

    private void take(
            Schedule.Step step, Retrograde retrograde, SectorTransfer transfer, @Nullable TableWriter writer) {
        for (Sector sector : step.restored()) {
            transfer.restore(sector, Objects.requireNonNull(writer == null ? null : writer.stored()), retrograde);
            end(Phase.RESTORE);
        }
        long afterStep = done + cost(step.solved());
        retrograde.solve(step.solved(), settled -> advanceTo(done + settled));
        end(step.solved().get(0).allows(Action.MOVE) ? Phase.SLIDING : Phase.PLACING);
        if (writer != null) {
            for (Sector sector : step.solved()) {
                Census census = retrograde.census(sector);
                byte[][] blocks = transfer.compress(sector);
                end(Phase.COMPRESS);
                writer.append(sector, census, blocks);
                end(Phase.WRITE);
            }
            writer.checkpoint();
            end(Phase.WRITE);
        }
        advanceTo(afterStep);
    }

    private static long cost(List<Sector> sectors) {
        return Sector.cells(sectors) * (sectors.get(0).allows(Action.MOVE) ? SLIDING_COST : 1);
    }

    private void advanceTo(long work) {
        if (work > done) {
            done = work;
            progress.report(done, total);
        }
    }

    /** Adds the time since the last phase ended to this one. */
    void end(Phase phase) {
        long now = System.nanoTime();
        times.put(phase, times.getOrDefault(phase, Duration.ZERO).plusNanos(now - phaseStarted));
        phaseStarted = now;
    }

    Map<String, Duration> phases() {
        Map<String, Duration> named = new LinkedHashMap<>();
        for (Map.Entry<Phase, Duration> time : times.entrySet()) {
            named.put(time.getKey().name().toLowerCase(Locale.ROOT), time.getValue());
        }
        return named;
    }
}
