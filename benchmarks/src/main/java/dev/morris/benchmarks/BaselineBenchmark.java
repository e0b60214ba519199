package dev.morris.benchmarks;

import dev.morris.rules.Variant;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** The {@link HashMapSolver} on one thread, in solves a second, to hold beside {@link SolveBenchmark}. */
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 2, time = 1)
public class BaselineBenchmark extends QuickRun {
    @Param({"three", "five", "six"})
    String variant;

    @Benchmark
    public Object solve() {
        return new HashMapSolver(Variant.named(variant));
    }
}
