package dev.morris.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;

/** Finds every choice that ties for the highest score, so that a seed can pick among them. */
final class Argmax {
    private Argmax() {}

    /** Once the time is up, the choices not yet scored are left out; if none was scored, all are returned. */
    static <T> List<T> of(List<T> choices, ToIntFunction<T> scorer, BooleanSupplier timeIsUp) {
        List<T> best = new ArrayList<>();
        int highest = Integer.MIN_VALUE;
        for (T choice : choices) {
            if (timeIsUp.getAsBoolean()) {
                return best.isEmpty() ? choices : best;
            }
            int score = scorer.applyAsInt(choice);
            if (score > highest) {
                highest = score;
                best.clear();
            }
            if (score == highest) {
                best.add(choice);
            }
        }
        return best;
    }
}
