package dev.morris.analysis;

import java.util.stream.LongStream;

/**
 * The numbers below a bound in a seeded random order, in constant memory. A Feistel network permutes the numbers below
 * the next power of four, and those past the bound are dropped.
 */
final class FeistelShuffle {
    private static final int ROUNDS = 8;

    /** A network over very few bits reaches its permutations unevenly. */
    private static final int FEWEST_HALF_BITS = 6;

    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private FeistelShuffle() {}

    static LongStream below(long bound, long seed) {
        int halfBits = Math.max(FEWEST_HALF_BITS, (Long.SIZE + 1 - Long.numberOfLeadingZeros(bound)) / 2);
        long key = mix(seed + GOLDEN_GAMMA);
        return LongStream.range(0, 1L << (2 * halfBits))
                .map(number -> permute(number, halfBits, key))
                .filter(number -> number < bound);
    }

    private static long permute(long number, int halfBits, long key) {
        long mask = (1L << halfBits) - 1;
        long left = number >>> halfBits;
        long right = number & mask;
        for (int round = 0; round < ROUNDS; round++) {
            long mixed = left ^ (mix(key + (right * ROUNDS + round) * GOLDEN_GAMMA) & mask);
            left = right;
            right = mixed;
        }
        return left << halfBits | right;
    }

    /** The finaliser of SplitMix64. */
    private static long mix(long bits) {
        long mixed = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }
}
