package dev.morris.benchmarks;

import dev.morris.index.Census;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.retrograde.MemoryPlan;
import dev.morris.retrograde.Retrograde;
import dev.morris.retrograde.Schedule;
import dev.morris.retrograde.SectorArrays;
import dev.morris.retrograde.Workers;
import dev.morris.rules.Variant;
import dev.morris.store.BlockCodec;
import dev.morris.store.Format;
import dev.morris.store.TableWriter;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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

    private byte[][] solved;
    private Path path;

    @Setup
    public void solve() throws IOException {
        Schedule schedule = new Schedule(index.sectors(), true);
        path = Files.createTempFile("six", ".morris");
        SectorArrays arrays =
                new SectorArrays(index, schedule, new MemoryPlan(schedule, 1), Long.MAX_VALUE, path.getParent());
        Retrograde retrograde = new Retrograde(index, new Workers(1), arrays);
        schedule.steps().forEach(step -> retrograde.solve(step.solved(), settled -> {}));
        solved = arrays.inMemory();
        write();
    }

    /** Counts, compresses, writes and syncs values that are already solved. */
    @Benchmark
    public void write() {
        try (TableWriter writer = TableWriter.claim(path, index, false)) {
            for (Sector sector : index.sectors()) {
                byte[] codes = solved[sector.id()];
                byte[][] blocks = new byte[Format.blocks(sector)][];
                BlockCodec codec = new BlockCodec();
                Arrays.setAll(blocks, block -> codec.encode(sector, block, codes));
                writer.append(sector, Census.of(sector, codes, 0, sector.rows()), blocks);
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
