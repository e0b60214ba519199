package dev.morris.store;

import dev.morris.index.Branchless;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A static context model: the symbol frequencies with which one sector's strips are range coded. They are stored with
 * the sector, so a strip has nothing to learn and can be short.
 *
 * <p>There are two kinds of symbol. A <em>flags</em> symbol tells which of eight cells are lost. A <em>depth</em>
 * symbol tells how far a lost cell's depth is from a guess. A <em>token</em> is a symbol in its context, as an index
 * into the arrays of this class.
 */
public final class StripModel {
    /** The frequencies of a context's symbols add up to 2 to this power. */
    static final int PRECISION = 15;

    /** The depth symbol for a depth too far from its guess, which then follows in seven plain bits. */
    static final int ESCAPE = 63;

    private static final int FLAG_SYMBOLS = 256;
    private static final int FLAG_CONTEXTS = 9 * 2;
    private static final int DEPTH_SYMBOLS = ESCAPE + 1;
    private static final int AGREEMENTS = 9;
    private static final int CONTEXTS = FLAG_CONTEXTS + DepthModel.MAGNITUDES * AGREEMENTS;

    /** The number of tokens. Each context has one more than it has symbols, for the end of the last. */
    public static final int TOKENS = firstToken(CONTEXTS);

    /** Each context has a guide table of 2 to this power equal stretches, so that a search takes a step or two. */
    private static final int GUIDE_BITS = 5;

    private static final int CACHE_LINE = 64;

    /** Each occurrence in the sample weighs so many times as much as a symbol that never occurs. */
    private static final int SEEN_WEIGHT = 16;

    private static final int DEPTHS = 128;

    /** Each {@link #prediction}: by the depths of both lookalikes, and after those by the last depth alone. */
    private static final char[] PREDICTIONS = new char[DEPTHS * DEPTHS + DEPTHS];

    static {
        for (int first = 0; first < DEPTHS; first++) {
            for (int second = 0; second < DEPTHS; second++) {
                int agreement = first == 0 || second == 0 ? 7 : 3 + Math.max(-3, Math.min(3, second - first));
                PREDICTIONS[first * DEPTHS + second] = predict(first == 0 ? second : first, agreement);
            }
        }
        for (int last = 0; last < DEPTHS; last++) {
            PREDICTIONS[DEPTHS * DEPTHS + last] = predict(last, 8);
        }
    }

    /** By token, the sum of the frequencies of the symbols before it. */
    final char[] starts = new char[TOKENS];

    /** By context and stretch, the symbol in which the stretch begins. */
    private final byte[] guide = new byte[CONTEXTS << GUIDE_BITS];

    /** Takes how often each token occurred in a sample. */
    public StripModel(int[] counts) {
        for (int context = 0; context < CONTEXTS; context++) {
            int first = firstToken(context);
            int symbols = firstToken(context + 1) - first - 1;
            share(counts, first, symbols);
            for (int stretch = 0, symbol = 0; stretch < 1 << GUIDE_BITS; stretch++) {
                while (starts[first + symbol + 1] <= stretch << (PRECISION - GUIDE_BITS)) {
                    symbol++;
                }
                guide[context << GUIDE_BITS | stretch] = (byte) symbol;
            }
        }
    }

    /** Gives every symbol a frequency of one, and shares the rest out by weight. */
    private void share(int[] counts, int first, int symbols) {
        long total = symbols;
        for (int symbol = 0; symbol < symbols; symbol++) {
            total += (long) SEEN_WEIGHT * counts[first + symbol];
        }
        long weight = 0;
        for (int symbol = 1; symbol <= symbols; symbol++) {
            weight += (long) SEEN_WEIGHT * counts[first + symbol - 1] + 1;
            starts[first + symbol] = (char) (symbol + weight * ((1 << PRECISION) - symbols) / total);
        }
    }

    static int firstToken(int context) {
        return context * (DEPTH_SYMBOLS + 1) + Math.min(context, FLAG_CONTEXTS) * (FLAG_SYMBOLS - DEPTH_SYMBOLS);
    }

    /** How many of the eight cells before are lost, and whether the last of them is. */
    static int flagContext(int flagsBefore) {
        return Integer.bitCount(flagsBefore) << 1 | flagsBefore >>> 7;
    }

    /**
     * What is expected of a lost cell's depth, as {@code context << 8 | guess}. A depth of 0 is not lost.
     *
     * <p>The guess is the depth of the first lookalike that is lost, or else of the last lost cell. The context is by
     * the guess's magnitude, and by how well the lookalikes agree: 3 plus their difference limited to -3 ... 3 if both
     * are lost, 7 if one is, and 8 if neither.
     */
    static int prediction(int first, int second, int last) {
        return PREDICTIONS[Branchless.positiveOr(first * DEPTHS + second, DEPTHS * DEPTHS + last)];
    }

    private static char predict(int guess, int agreement) {
        return (char) ((FLAG_CONTEXTS + DepthModel.magnitude(guess) * AGREEMENTS + agreement) << 8 | guess);
    }

    static int guess(int prediction) {
        return prediction & 255;
    }

    static int depthContext(int prediction) {
        return prediction >>> 8;
    }

    /** The symbol for a difference from the guess: 0, -1, 1, -2, 2, ... become 0, 1, 2, 3, 4, ... */
    static int zigzag(int difference) {
        return difference << 1 ^ difference >> 31;
    }

    static int unzigzag(int symbol) {
        return symbol >>> 1 ^ -(symbol & 1);
    }

    /** Reads the model from end to end, which is several times as fast as missing the cache symbol after symbol. */
    int prefetch() {
        int sum = 0;
        for (int at = 0; at < starts.length; at += CACHE_LINE / Character.BYTES) {
            sum += starts[at];
        }
        for (int at = 0; at < guide.length; at += CACHE_LINE) {
            sum += guide[at];
        }
        return sum;
    }

    /** The symbol whose frequency covers a point from 0 up to the total. */
    int symbolAt(int context, int firstToken, int point) {
        int symbol = guide[context << GUIDE_BITS | point >>> (PRECISION - GUIDE_BITS)] & 255;
        while (starts[firstToken + symbol + 1] <= point) {
            symbol++;
        }
        return symbol;
    }

    /** The counts as a table stores them: each as a varint (LEB128), and after a 0, how many more zeros follow. */
    public static byte[] toBytes(int[] counts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int token = 0; token < TOKENS; ) {
            int count = counts[token++];
            writeVarint(count, out);
            if (count == 0) {
                int first = token;
                while (token < TOKENS && counts[token] == 0) {
                    token++;
                }
                writeVarint(token - first, out);
            }
        }
        return out.toByteArray();
    }

    private static void writeVarint(int number, ByteArrayOutputStream out) {
        int rest = number;
        for (; rest >= 128; rest >>>= 7) {
            out.write(rest | 128);
        }
        out.write(rest);
    }

    /** The model that some bytes store, or null if they are malformed. */
    static @Nullable StripModel read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int[] counts = new int[TOKENS];
        int token = 0;
        try {
            while (token < TOKENS) {
                counts[token] = readVarint(in);
                token += counts[token] == 0 ? 1 + readVarint(in) : 1;
            }
        } catch (BufferUnderflowException endsEarly) {
            return null;
        }
        return token == TOKENS && !in.hasRemaining() ? new StripModel(counts) : null;
    }

    /** A number has at most four bytes. */
    private static int readVarint(ByteBuffer in) {
        int number = 0;
        for (int shift = 0, next = -1; next < 0 && shift < 28; shift += 7) {
            next = in.get();
            number |= (next & 127) << shift;
        }
        return number;
    }
}
