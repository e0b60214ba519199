package dev.morris.cli.bench;

import java.util.List;

/** One variant on one number of threads. Times are of a single solve: the processor's is a mean, and rates use the median. */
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
        String checksum) {
    static Measurement of(String variant, List<Trial.Run> runs) {
        double[] seconds =
                runs.stream().mapToDouble(Trial.Run::seconds).sorted().toArray();
        int count = seconds.length;
        double median = (seconds[(count - 1) / 2] + seconds[count / 2]) / 2;
        Trial.Run any = runs.get(0);
        return new Measurement(
                variant,
                any.threads(),
                count,
                median,
                seconds[0],
                seconds[count - 1],
                runs.stream().mapToDouble(Trial.Run::cpuSeconds).sum() / count,
                Math.round(any.cells() / median),
                Math.round(any.positions() / median),
                any.checksum());
    }
}
