package dev.morris.benchmarks;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Solver;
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
    private final Solver solver = Solver.of(Variant.SIX).withThreads(1);
    private Path path;

    @Setup
    public void choosePath() throws IOException, InterruptedException {
        path = Files.createTempFile("six", ".morris");
        solveAndWrite();
    }

    /** Beside {@link SolveBenchmark}, this shows what counting, compressing, writing and syncing add. */
    @Benchmark
    public void solveAndWrite() throws InterruptedException {
        solver.solveTo(path).tablebase().close();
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
