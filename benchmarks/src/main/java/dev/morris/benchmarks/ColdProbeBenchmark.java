package dev.morris.benchmarks;

import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.SectorSummary;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Probes of a large table at positions never seen, in a small heap. Without {@code -p table=PATH} it takes the endings
 * of {@code nine} to five men a side, which are mostly draws, and so quicker than the whole.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx64m")
@Warmup(iterations = 5, time = 1)
public class ColdProbeBenchmark extends QuickRun {
    private static final String BUNDLED = "bundled";

    @Param(BUNDLED)
    String table;

    private final SplittableRandom random = new SplittableRandom(1);
    private Tablebase tablebase;
    private List<SectorSummary> sectors;

    /** For each sector, the arrangements in it and in those before it. */
    private long[] ends;

    private int white;
    private int black;
    private Side turn = Side.WHITE;
    private int whiteHand;
    private int blackHand;

    @Setup
    public void open() {
        tablebase =
                table.equals(BUNDLED) ? Tablebase.endings(Variant.NINE).orElseThrow() : Tablebase.open(Path.of(table));
        sectors = tablebase.sectors();
        ends = sectors.stream()
                .mapToLong(sector -> sector.wins() + sector.draws() + sector.losses())
                .toArray();
        Arrays.parallelPrefix(ends, Long::sum);
    }

    /** Draws any arrangement that the table holds, as likely as any other. */
    private void draw() {
        int found = Arrays.binarySearch(ends, random.nextLong(ends[ends.length - 1]) + 1);
        SectorSummary sector = sectors.get(found < 0 ? ~found : found);
        int mover = drawMen(sector.mover(), 0);
        int waiter = drawMen(sector.waiter(), mover);
        boolean whiteMoves = sector.moverHand() == sector.waiterHand();
        turn = whiteMoves ? Side.WHITE : Side.BLACK;
        white = whiteMoves ? mover : waiter;
        black = whiteMoves ? waiter : mover;
        whiteHand = whiteMoves ? sector.moverHand() : sector.waiterHand();
        blackHand = whiteMoves ? sector.waiterHand() : sector.moverHand();
    }

    private int drawMen(int count, int taken) {
        int men = 0;
        while (Integer.bitCount(men) < count) {
            men |= (1 << random.nextInt(tablebase.variant().board().size())) & ~taken;
        }
        return men;
    }

    @Benchmark
    public Value value() {
        draw();
        return tablebase.probe(white, black, turn, whiteHand, blackHand);
    }

    @Benchmark
    public Optional<Outcome> outcome() {
        draw();
        return tablebase.outcome(white, black, turn, whiteHand, blackHand);
    }

    @TearDown
    public void close() {
        tablebase.close();
    }
}
