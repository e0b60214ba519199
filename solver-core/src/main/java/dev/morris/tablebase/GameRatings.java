package dev.morris.tablebase;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.PackedPosition;
import dev.morris.index.PackedValue;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The values of a game's moves under its draw rules, for the side to move. Thread-safe.
 *
 * <p>Under a quiet limit a value can need a search, which is made when the move is first asked about. If that would
 * take too much work, the move is <em>unrated</em>. Its value is never guessed.
 */
public final class GameRatings {
    private final Game game;
    private final @Nullable ValueSource values;
    private final long budget;

    /** The moves, best first, as they are worth without the quiet limit. That can only bring them nearer to a draw. */
    private final List<RatedMove> unlimited;

    private final Map<Move, Optional<RatedMove>> searched = new ConcurrentHashMap<>();

    GameRatings(Sources sources, Game game, long budget) {
        Position position = game.position();
        this.game = game;
        this.budget = budget;
        this.values = game.isOver() ? null : sources.require(PackedPosition.material(position.key()));
        int[] codes = game.isOver() ? new int[0] : sources.codesAfterMoves(position.key());
        if (game.pliesLeft().isEmpty() && values != null) {
            values.repetitionRule.correct(game, codes);
        }
        // Under a move limit, a win or loss stands only if the move and the plies after it fit.
        for (int i = 0; i < codes.length; i++) {
            codes[i] = PackedValue.plies(codes[i]) < pliesLeft(Result.Reason.MOVE_LIMIT) ? codes[i] : PackedValue.DRAW;
        }
        this.unlimited = Ratings.rate(position, codes);
    }

    private int pliesLeft(Result.Reason limit) {
        return game.pliesLeft(limit).orElse(Integer.MAX_VALUE);
    }

    /** {@return the game's value, or empty if that depends on an unrated move} */
    public Optional<Value> value() {
        if (game.isOver()) {
            return Optional.of(game.result().flatMap(Result::winner).isPresent() ? Value.loss(0) : Value.DRAW);
        }
        return best().map(RatedMove::value);
    }

    /** {@return a best move, or empty if the game is over or an unrated move may be better than all others} */
    public Optional<RatedMove> best() {
        // A move is searched only if it could beat the best so far, so a table's draw spares all its losses.
        RatedMove best = null;
        Value unratedHope = null;
        for (RatedMove move : unlimited) {
            Value hope = needsSearch(move) && move.value().outcome() == Outcome.LOSS ? Value.DRAW : move.value();
            if (best == null || hope.compareTo(best.value()) > 0) {
                RatedMove exact = exact(move).orElse(null);
                unratedHope = exact == null && unratedHope == null ? hope : unratedHope;
                best = exact != null && (best == null || exact.value().compareTo(best.value()) > 0) ? exact : best;
            }
        }
        return best == null || (unratedHope != null && unratedHope.compareTo(best.value()) > 0)
                ? Optional.empty()
                : Optional.of(best);
    }

    /**
     * {@return a move with its exact value, or empty if it is unrated}
     *
     * @param move a legal move
     * @throws InvalidInputException if it is not, or the game is over
     */
    public Optional<RatedMove> of(Move move) {
        for (RatedMove legal : unlimited) {
            if (legal.move().equals(move)) {
                return exact(legal);
            }
        }
        throw new InvalidInputException(move + " cannot be played in this game");
    }

    /**
     * {@return every move with the least that it is worth, best first} That is its exact value unless it is unrated,
     * and so is what a player can count on.
     */
    public List<RatedMove> guaranteed() {
        List<RatedMove> moves = new ArrayList<>();
        for (RatedMove move : unlimited) {
            moves.add(exact(move).orElse(move.value().outcome() == Outcome.WIN ? worth(move, Value.DRAW) : move));
        }
        if (!searched.isEmpty()) {
            List<Move> order = game.position().moves();
            moves.sort(Comparator.comparing(RatedMove::value)
                    .reversed()
                    .thenComparing(move -> order.indexOf(move.move())));
        }
        return List.copyOf(moves);
    }

    /** {@return whether no move is unrated} */
    public boolean isComplete() {
        return unlimited.stream().allMatch(move -> exact(move).isPresent());
    }

    private boolean needsSearch(RatedMove move) {
        return move.value().plies().orElse(0) > pliesLeft(Result.Reason.QUIET_LIMIT);
    }

    private Optional<RatedMove> exact(RatedMove move) {
        return needsSearch(move) ? searched.computeIfAbsent(move.move(), unused -> search(move)) : Optional.of(move);
    }

    private Optional<RatedMove> search(RatedMove move) {
        Game after = game.play(move.move());
        return new QuietSearch(Objects.requireNonNull(values), after, budget)
                .value()
                .map(value -> worth(move, value.beforeMove()));
    }

    private static RatedMove worth(RatedMove move, Value value) {
        return new RatedMove(move.move(), value, move.position());
    }
}
