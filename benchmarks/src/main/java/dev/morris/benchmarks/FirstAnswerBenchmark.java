package dev.morris.benchmarks;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** From {@code Tablebase.of} to the first value, in a JVM that has loaded no class of the library. */
@BenchmarkMode(Mode.SingleShotTime)
@Fork(5)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class FirstAnswerBenchmark {
    @Benchmark
    public Value start() {
        return Tablebase.of(Variant.SIX).probe(Variant.SIX.start());
    }

    /** A win is found from the losses a move away, so this one decompresses several full blocks. */
    @Benchmark
    public Value middleGame() {
        return Tablebase.of(Variant.SIX).probe(Variant.SIX.position("WBW/WWB/BWB./B../.W. w 0 0"));
    }
}
