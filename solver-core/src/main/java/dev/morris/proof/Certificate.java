package dev.morris.proof;

import dev.morris.InvalidInputException;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.tablebase.Outcome;
import dev.morris.text.Text;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Strategies offered as proof of a position's outcome: the winner's for a win or a loss, and one for each side for a
 * draw. A strategy has an <em>answer</em>, a move, for every position that the other side can bring about.
 *
 * <p>Of positions that the {@link #symmetries} map onto each other, only the one with the least {@link Position#key}
 * has an answer. A forged certificate can be held too; it means nothing until {@link ProofChecker} accepts it.
 * Immutable and thread-safe.
 */
public final class Certificate {
    /** No certificate has more answers than this. */
    public static final int MOST_ANSWERS = 4_000_000;

    private static final int MOST_SYMMETRIES = 63;

    private final Position start;
    private final Outcome outcome;
    private final List<List<Integer>> symmetries;

    // The answers in the order in which they came, and each key's place in that order.
    private final LongArrayList keys;
    private final List<String> moves;
    private final Long2IntMap places;

    private Certificate(Builder builder) {
        this.start = builder.start;
        this.outcome = builder.outcome;
        this.symmetries = List.copyOf(builder.symmetries);
        this.keys = builder.keys;
        this.moves = builder.moves;
        this.places = builder.places;
    }

    /**
     * {@return a builder, for a certificate that was stored or made by other means}
     *
     * @param start the position, which carries the rules
     * @param outcome what is claimed for the side to move there
     */
    public static Builder builder(Position start, Outcome outcome) {
        return new Builder(start, outcome);
    }

    /** {@return the position whose outcome is claimed} */
    public Position start() {
        return start;
    }

    /** {@return the outcome that is claimed, for the side to move} */
    public Outcome outcome() {
        return outcome;
    }

    /** {@return the symmetries relied on, less the identity, each as the image of every point in turn} */
    public List<List<Integer>> symmetries() {
        return symmetries;
    }

    /**
     * {@return the number of answers in a side's strategy}
     *
     * @param side either side
     */
    public int answers(Side side) {
        int count = 0;
        for (int i = 0; i < keys.size(); i++) {
            count += PositionGraph.turn(keys.getLong(i)) == side ? 1 : 0;
        }
        return count;
    }

    /**
     * Passes on every answer, in a fixed order. It belongs to the strategy of the side to move.
     *
     * @param action takes a position and the notation of the move to make there
     */
    public void forEachAnswer(BiConsumer<Position, String> action) {
        for (int i = 0; i < keys.size(); i++) {
            action.accept(PositionGraph.position(start.variant(), keys.getLong(i)), moves.get(i));
        }
    }

    @Nullable
    String answer(long key) {
        int place = places.getOrDefault(key, -1);
        return place < 0 ? null : moves.get(place);
    }

    /** The sides that need a strategy to prove an outcome. */
    static List<Side> strategists(Position start, Outcome outcome) {
        return switch (outcome) {
            case WIN -> List.of(start.turn());
            case LOSS -> List.of(start.turn().opponent());
            case DRAW -> List.of(Side.WHITE, Side.BLACK);
        };
    }

    /** Gathers one certificate, on one thread. It checks the limits and nothing else. */
    public static final class Builder {
        private final Position start;
        private final Outcome outcome;
        private final List<List<Integer>> symmetries = new ArrayList<>();

        /** Millions of answers share a few hundred moves. */
        private final Map<String, String> distinctMoves = new HashMap<>();

        // Too large to copy, so the certificate takes them over.
        private final LongArrayList keys = new LongArrayList();
        private final List<String> moves = new ArrayList<>();
        private final Long2IntOpenHashMap places = new Long2IntOpenHashMap();
        private boolean built;

        private Builder(Position start, Outcome outcome) {
            this.start = start;
            this.outcome = outcome;
        }

        /**
         * {@return this builder}
         *
         * @param images for each point in turn, the point that the symmetry takes it to
         * @throws InvalidInputException if there are more than 63 symmetries
         */
        public Builder symmetry(List<Integer> images) {
            if (symmetries.size() == MOST_SYMMETRIES) {
                throw new InvalidInputException("a proof may rely on at most " + MOST_SYMMETRIES + " symmetries");
            }
            symmetries.add(List.copyOf(images));
            return this;
        }

        /**
         * {@return this builder} Text that is no position, spelt exactly as {@link Position#toString} would, can never
         * arise, and is ignored.
         *
         * @param position where the answer applies
         * @param move the move to make there, which need not be legal
         * @throws InvalidInputException if the position already has an answer, or there are too many
         */
        public Builder answer(String position, String move) {
            Position parsed;
            try {
                parsed = start.variant().position(position);
            } catch (InvalidInputException neverArises) {
                return this;
            }
            return parsed.toString().equals(position) ? answer(parsed.key(), move) : this;
        }

        /** Saves growing the map step by step. */
        void expect(int moreAnswers) {
            places.ensureCapacity(keys.size() + moreAnswers);
        }

        Builder answer(long key, String move) {
            requireUnbuilt();
            if (keys.size() == MOST_ANSWERS) {
                throw new InvalidInputException(
                        "the proof has more than " + Text.number(MOST_ANSWERS) + " answers, which is the limit");
            }
            if (places.containsKey(key)) {
                throw new InvalidInputException(
                        "the answer in " + PositionGraph.position(start.variant(), key) + " repeats an earlier key");
            }
            places.put(key, keys.size());
            keys.add(key);
            moves.add(distinctMoves.computeIfAbsent(move, first -> first));
            return this;
        }

        /**
         * {@return the certificate} The builder takes no more answers.
         *
         * @throws IllegalStateException if it was built before
         */
        public Certificate build() {
            requireUnbuilt();
            built = true;
            return new Certificate(this);
        }

        private void requireUnbuilt() {
            if (built) {
                throw new IllegalStateException("the certificate is already built");
            }
        }
    }
}
