package dev.morris.analysis;

import dev.morris.rules.Position;
import java.util.function.ToIntFunction;

/** A mean, kept as an exact fraction so that no verdict rests on rounding. */
record Mean(long sum, long count) {
    /** The mean of a measure that does not tell mirror images apart. */
    static Mean of(Positions positions, ToIntFunction<Position> measure) {
        return positions
                .canonical()
                .map(each -> new Mean((long) measure.applyAsInt(each.position()) * each.weight(), each.weight()))
                .reduce(new Mean(0, 0), (a, b) -> new Mean(a.sum + b.sum, a.count + b.count));
    }

    double value() {
        return (double) sum / count;
    }

    boolean exceeds(Mean other) {
        return Math.multiplyExact(sum, other.count) > Math.multiplyExact(other.sum, count);
    }
}
