package dev.morris.cli.bench;

import com.sun.management.OperatingSystemMXBean;
import dev.morris.tablebase.Progress;
import dev.morris.tablebase.Solution;
import dev.morris.tablebase.Solver;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/**
 * The runs of one variant. Its solvers, one for each number of threads, take turns, so that a change in the machine's
 * load meets them alike.
 */
record Trial(String variant, List<Solver> solvers) {
    /** One solve. Processor time is the whole process's, the collector's included. */
    record Run(int threads, long cells, long positions, String checksum, double seconds, double cpuSeconds) {}

    private static final OperatingSystemMXBean PROCESS =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private static final int FEWEST_RUNS = 3;
    private static final int WARM_UP_SLICES = 6;
    private static final int PROGRESS_STEPS = 1000;

    /** The JVM is warm once its compiler works for less than this share of the time. */
    private static final double IDLE_COMPILER = 0.05;

    /** Warms up for at most about {@code 1.5 * seconds}, then runs each solver for about {@code seconds}. */
    List<Measurement> measure(double seconds, Progress progress) throws InterruptedException {
        String checksum = warmUp(seconds / 4);
        List<List<Run>> runs = new ArrayList<>();
        solvers.forEach(solver -> runs.add(new ArrayList<>()));
        progress.report(0, PROGRESS_STEPS);
        long started = System.nanoTime();
        double done = 0;
        for (int round = 1; done < 1; round++) {
            for (int i = 0; i < solvers.size(); i++) {
                Run run = run(solvers.get(i));
                if (!run.checksum.equals(checksum)) {
                    throw new IllegalStateException("two solves of " + variant + " gave different values");
                }
                runs.get(i).add(run);
            }
            done = Math.min((double) round / FEWEST_RUNS, secondsSince(started) / (seconds * solvers.size()));
            progress.report((long) (Math.min(1, done) * PROGRESS_STEPS), PROGRESS_STEPS);
        }
        return runs.stream().map(each -> Measurement.of(variant, each)).toList();
    }

    /** Solves until the compiler has little left to do, and returns the checksum of the values. */
    private String warmUp(double sliceSeconds) throws InterruptedException {
        long started = System.nanoTime();
        while (true) {
            long sliceStarted = System.nanoTime();
            double compiledBefore = compilerSeconds();
            Run run;
            int turn = 0;
            do {
                run = run(solvers.get(turn++ % solvers.size()));
            } while (secondsSince(sliceStarted) < sliceSeconds);
            if (compilerSeconds() - compiledBefore < IDLE_COMPILER * secondsSince(sliceStarted)
                    || secondsSince(started) > WARM_UP_SLICES * sliceSeconds) {
                return run.checksum;
            }
        }
    }

    private static Run run(Solver solver) throws InterruptedException {
        double cpuBefore = cpuSeconds();
        long started = System.nanoTime();
        Solution solution = solver.solve();
        double seconds = secondsSince(started);
        double cpu = cpuSeconds() - cpuBefore;
        return new Run(solution.threads(), solution.cells(), solution.positions(), solution.checksum(), seconds, cpu);
    }

    private static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }

    private static double cpuSeconds() {
        return PROCESS.getProcessCpuTime() / 1e9;
    }

    private static double compilerSeconds() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler == null ? 0 : compiler.getTotalCompilationTime() / 1e3;
    }
}
