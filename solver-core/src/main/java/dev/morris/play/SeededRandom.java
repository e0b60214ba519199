package dev.morris.play;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import java.util.Random;

/** Random numbers that are the same on every JDK, as {@link Random}'s algorithm is part of its specification. */
final class SeededRandom {
    private SeededRandom() {}

    /** The seeds are scrambled first, because {@link Random} begins alike for seeds that are close together. */
    static Random of(long... seeds) {
        long state = 1;
        for (long seed : seeds) {
            state = HashCommon.murmurHash3(state + seed) + 1;
        }
        return new Random(state);
    }

    static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
