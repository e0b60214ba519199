package dev.morris.analysis;

/** A weighted mean, kept as an exact fraction so that no verdict rests on rounding. */
final class Mean {
    private long sum;
    private long count;

    void add(int value, int weight) {
        sum += (long) value * weight;
        count += weight;
    }

    long sum() {
        return sum;
    }

    long count() {
        return count;
    }

    double value() {
        return (double) sum / count;
    }

    boolean exceeds(Mean other) {
        return Math.multiplyExact(sum, other.count) > Math.multiplyExact(other.sum, count);
    }
}
