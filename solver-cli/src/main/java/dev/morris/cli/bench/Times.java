package dev.morris.cli.bench;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the seconds of a row's runs, in their order, say about its median. */
final class Times {
    /** Neighbouring runs share the machine's mood, so the interval is made from the medians of a few stretches. */
    private static final int STRETCHES = 12;

    /** With fewer, even the least and the greatest hold the median with a chance under 95%. */
    private static final int FEWEST_RUNS = 6;

    private static final double MOST_DRIFT = 0.05;
    private static final double MOST_SPREAD = 0.10;

    private final double[] seconds;

    Times(List<Double> seconds) {
        this.seconds = seconds.stream().mapToDouble(Double::doubleValue).toArray();
    }

    double median() {
        return median(0, seconds.length);
    }

    private double median(int from, int to) {
        double[] sorted = Arrays.stream(seconds, from, to).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    double least() {
        return Arrays.stream(seconds).min().orElseThrow();
    }

    double most() {
        return Arrays.stream(seconds).max().orElseThrow();
    }

    double low() {
        return Math.min(median(), plausibleMedians().getMin());
    }

    double high() {
        return Math.max(median(), plausibleMedians().getMax());
    }

    /** The sign test: each stretch lies below the true median as often as above it. */
    private DoubleSummaryStatistics plausibleMedians() {
        int count = Math.min(STRETCHES, seconds.length);
        int dropped = 0;
        double exactly = Math.pow(0.5, count);
        for (double atMost = exactly; ; dropped++) {
            exactly *= (double) (count - dropped) / (dropped + 1);
            atMost += exactly;
            if (atMost > 0.025) {
                break;
            }
        }
        return IntStream.range(0, count)
                .mapToDouble(i -> median(i * seconds.length / count, (i + 1) * seconds.length / count))
                .sorted()
                .skip(dropped)
                .limit(count - 2L * dropped)
                .summaryStatistics();
    }

    /** Why the median is not fit to quote, as far as the times tell. */
    Optional<String> doubt() {
        if (seconds.length < FEWEST_RUNS) {
            return Optional.of("too few runs for a 95% interval: allow more --seconds");
        }
        double drift = median(seconds.length / 2, seconds.length) / median(0, seconds.length / 2) - 1;
        if (Math.abs(drift) > MOST_DRIFT) {
            return Optional.of(
                    "still drifting: the second half took " + percent(drift) + (drift > 0 ? " more" : " less"));
        }
        double spread = (high() - low()) / median();
        return spread > MOST_SPREAD
                ? Optional.of("too spread: the interval is " + percent(spread) + " of the median")
                : Optional.empty();
    }

    static String percent(double share) {
        return Math.round(100 * Math.abs(share)) + "%";
    }
}
