package dev.morris.benchmarks;

import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.retrograde.Retrograde;
import dev.morris.retrograde.Schedule;
import dev.morris.retrograde.Workers;
import dev.morris.rules.Variant;
import dev.morris.store.TableWriter;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The file of {@code six}, on one thread. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class TableBenchmark extends QuickRun {
    private final Index index = Index.of(Variant.SIX);
    private Retrograde solved;
    private Path path;

    @Setup
    public void solve() throws IOException {
        solved = new Retrograde(index, new Workers(1));
        for (Schedule.Step step : new Schedule(index.sectors(), true).steps()) {
            solved.solve(step.solved(), settled -> {});
        }
        path = Files.createTempFile("six", ".morris");
        write();
    }

    /** Counts, compresses, writes and syncs values that are already solved. */
    @Benchmark
    public void write() {
        try (TableWriter writer = TableWriter.claim(path, index, false)) {
            for (Sector sector : index.sectors()) {
                writer.append(sector, solved.census(sector), solved.compress(sector));
            }
            writer.finish();
        }
    }

    /** Reads the file and tests every checksum. */
    @Benchmark
    public boolean open() {
        try (Tablebase table = Tablebase.open(path)) {
            return table.isComplete();
        }
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(path);
    }
}
