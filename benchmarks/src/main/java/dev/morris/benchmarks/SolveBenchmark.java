package dev.morris.benchmarks;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Solution;
import dev.morris.tablebase.Solver;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Solves in memory, from nothing, in solves and in positions a second. {@code nine} stops at four men a side. */
@Warmup(iterations = 5, time = 1)
public class SolveBenchmark extends QuickRun {
    private static final int MEN_OF_A_LARGE_VARIANT = 4;

    /** JMH reports each public field as a rate. */
    @AuxCounters
    @State(Scope.Thread)
    public static class Solved {
        public long positions;

        @Setup(Level.Iteration)
        public void reset() {
            positions = 0;
        }
    }

    @Param({"three", "six", "six-flying", "nine"})
    String variant;

    @Param({"1", "2"})
    int threads;

    private Solver solver;

    @Setup
    public void chooseSolver() {
        Variant chosen = Variant.named(variant);
        Solver whole = Solver.of(chosen).withThreads(threads);
        solver = Solver.isLarge(chosen) ? whole.withMaxMen(MEN_OF_A_LARGE_VARIANT) : whole;
    }

    @Benchmark
    public Solution solve(Solved solved) throws InterruptedException {
        Solution solution = solver.solve();
        solved.positions += solution.positions();
        return solution;
    }
}
