package dev.morris.cli.bench;

import java.util.List;
import java.util.Optional;

/**
 * One variant on one number of threads. Times are of a single solve: the processor's is a mean, and rates use the median.
 *
 * @param lowSeconds with {@code highSeconds}, a 95% interval for the median
 */
record Measurement(
        String variant,
        int threads,
        int runs,
        double medianSeconds,
        double minSeconds,
        double maxSeconds,
        double cpuSeconds,
        long cellsPerSecond,
        long positionsPerSecond,
        String checksum,
        List<Double> samples,
        double warmupSeconds,
        double lowSeconds,
        double highSeconds,
        Optional<String> warning,
        Optional<Baseline.Ratio> baseline) {
    /** So much of a core, used by other programs, makes a machine busy. */
    private static final double BUSY_CORES = 0.25;

    static Measurement of(
            String variant, List<Trial.Run> runs, double warmupSeconds, double othersCores, Baseline baseline) {
        List<Double> samples = runs.stream().map(Trial.Run::seconds).toList();
        Times times = new Times(samples);
        Trial.Run any = runs.get(0);
        Optional<String> warning = othersCores > BUSY_CORES
                ? Optional.of("the machine was busy: other programs used " + Times.percent(othersCores) + " of a core")
                : times.doubt();
        return new Measurement(
                variant,
                any.threads(),
                runs.size(),
                times.median(),
                times.least(),
                times.most(),
                runs.stream().mapToDouble(Trial.Run::cpuSeconds).sum() / runs.size(),
                Math.round(any.cells() / times.median()),
                Math.round(any.positions() / times.median()),
                any.checksum(),
                samples,
                warmupSeconds,
                times.low(),
                times.high(),
                warning,
                baseline.compare(variant, any.threads(), any.checksum(), times, warning.isEmpty()));
    }
}
