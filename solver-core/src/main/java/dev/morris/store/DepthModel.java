package dev.morris.store;

import dev.morris.index.Branchless;
import java.util.Arrays;

/**
 * Codes a lost cell's depth as its difference from a guess: whether there is one, its sign, then its size in Elias's
 * gamma code. The odds depend on how large the guess is, and on how far a second guess lies from it.
 */
final class DepthModel {
    /** The number of values of {@link #magnitude}. */
    static final int MAGNITUDES = 24;

    private static final int LARGEST_DEPTH = 127;
    private static final int LONGEST_EXPONENT = 6;
    private static final int NO_SECOND_GUESS = 7;

    /**
     * Sixteen contexts for each magnitude and disagreement.
     *
     * <pre>
     *   0         1       2 ... 7             8 ... 13
     *   differs   below   exponent if above   exponent if below
     * </pre>
     */
    private final int[] contexts = new int[MAGNITUDES * 8 * 16];

    /** By magnitude, sign, exponent, and whether the digit is the first after the leading one. */
    private final int[] digitContexts = new int[MAGNITUDES * 2 * 8 * 2];

    void reset() {
        Arrays.fill(contexts, BitCoder.FRESH);
        Arrays.fill(digitContexts, BitCoder.FRESH);
    }

    /** Codes a depth and returns it. A second guess of 0 is none, and a decoder ignores the depth passed in. */
    int code(BitCoder coder, int guess, int secondGuess, int depth) {
        int magnitude = magnitude(guess);
        int disagreement = secondGuess == 0 ? NO_SECOND_GUESS : 3 + Math.max(-3, Math.min(3, secondGuess - guess));
        int context = (magnitude * 8 + disagreement) * 16;
        int size = Math.abs(depth - guess);
        if (coder.code(contexts, context, Branchless.oneIfPositive(size)) == 0) {
            return guess;
        }
        int below = coder.code(contexts, context + 1, Branchless.oneIfLess(depth, guess));
        int exponents = context + 2 + below * LONGEST_EXPONENT;
        int exponent = 0;
        while (exponent < LONGEST_EXPONENT
                && coder.code(contexts, exponents + exponent, Branchless.oneIfPositive(size >>> (exponent + 1))) != 0) {
            exponent++;
        }
        int digits = ((magnitude * 2 + below) * 8 + exponent) * 2;
        int coded = 1;
        for (int digit = exponent - 1; digit >= 0; digit--) {
            coded = coded << 1 | coder.code(digitContexts, digits + (coded == 1 ? 1 : 0), size >>> digit & 1);
        }
        return (guess + coded - 2 * below * coded) & LARGEST_DEPTH;
    }

    /** A depth up to 7 as it is, and a larger one to three significant bits. */
    static int magnitude(int depth) {
        int dropped = Integer.SIZE - Integer.numberOfLeadingZeros(depth >>> 3);
        return 4 * dropped + (depth >>> dropped);
    }
}
