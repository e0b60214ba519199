package dev.morris.record;

import dev.morris.TableException;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Progress;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game record with every move judged by the tablebase. Moves are rated under the draw rules; those that a record
 * plays after one has ended the game are rated without them. Under a quiet limit, a move whose value takes too much
 * work is unrated. A review is immutable.
 */
public final class Review {
    private final GameRecord record;
    private final @Nullable Value startValue;
    private final List<ReviewedMove> moves;
    private final @Nullable ReviewedMove[] byPly;
    private final Map<ReviewedMove, Refutation> refutations;

    /** How many of the first moves the table lacks. */
    final int pliesNotHeld;

    /** The game as far as the draw rules let it go. */
    private final Game game;

    private Review(
            GameRecord record,
            @Nullable Value startValue,
            @Nullable ReviewedMove[] byPly,
            Map<ReviewedMove, Refutation> refutations,
            int pliesNotHeld,
            Game game) {
        this.pliesNotHeld = pliesNotHeld;
        this.refutations = refutations;
        this.record = record;
        this.startValue = startValue;
        this.byPly = byPly;
        this.moves = Stream.of(byPly).filter(Objects::nonNull).toList();
        this.game = game;
    }

    /**
     * {@return the review of a record}
     *
     * @param tablebase the table of the record's variant
     * @param record the game
     * @throws dev.morris.InvalidInputException if the table is another variant's
     * @throws TableException if the table is damaged, or lacks a position of the game
     */
    public static Review of(Tablebase tablebase, GameRecord record) {
        tablebase.probe(record.start()); // This refuses a table that lacks it.
        return ofHeld(tablebase, record);
    }

    /**
     * {@return the review of the moves that a partial table holds} Whatever follows a position that a table holds is
     * held too, so the moves that it leaves unrated are the record's first ones.
     *
     * @param tablebase a table of the record's variant, whole or not
     * @param record the game
     * @throws dev.morris.InvalidInputException if the table is another variant's
     * @throws TableException if the table is damaged
     */
    public static Review ofHeld(Tablebase tablebase, GameRecord record) {
        return ofHeld(tablebase, record, Progress.NONE);
    }

    /**
     * {@return the review of {@link #ofHeld(Tablebase, GameRecord)}}
     *
     * @param tablebase a table of the record's variant, whole or not
     * @param record the game
     * @param progress hears of each move, and can stop a long review by throwing
     * @throws dev.morris.InvalidInputException if the table is another variant's
     * @throws TableException if the table is damaged
     */
    public static Review ofHeld(Tablebase tablebase, GameRecord record, Progress progress) {
        Game game = Game.from(record.start());
        Value startValue =
                tablebase.holds(record.start()) ? tablebase.rate(game).value().orElse(null) : null;
        Position position = record.start();
        @Nullable ReviewedMove[] byPly = new ReviewedMove[record.moves().size()];
        Map<ReviewedMove, Refutation> refutations = new HashMap<>();
        int plies = 0;
        int notHeld = 0;
        for (Move move : record.moves()) {
            boolean playsOn = game.isOver();
            int number = Numbering.number(record.start(), plies++);
            if (!tablebase.holds(position)) {
                notHeld++;
            } else {
                Judge judge = playsOn ? Judge.withoutDrawRules(tablebase, position) : Judge.of(tablebase, game);
                RatedMove played = judge.rate(move).orElse(null);
                RatedMove best = judge.best().orElse(null);
                if (played != null && best != null) {
                    ReviewedMove judged = new ReviewedMove(
                            plies,
                            number,
                            position.turn(),
                            played,
                            best.value().equals(played.value()) ? played : best);
                    Optional<Refutation> refutation = judged.isMistake() ? judge.refute(move) : Optional.empty();
                    refutation.ifPresent(line -> refutations.put(judged, line));
                    byPly[plies - 1] = judged.isMistake() == refutation.isPresent() ? judged : null;
                }
            }
            position = position.play(move);
            game = playsOn ? game : game.play(move);
            progress.report(plies, record.moves().size());
        }
        return new Review(record, startValue, byPly, refutations, notHeld, game);
    }

    /** {@return the record that was reviewed} */
    public GameRecord record() {
        return record;
    }

    /** {@return whether the first position and every move are rated} */
    public boolean isComplete() {
        return startValue != null && moves.size() == byPly.length;
    }

    /** {@return how many moves, from the record's first, are unrated} */
    public int unratedPlies() {
        return moves.isEmpty() ? byPly.length : moves.get(0).ply() - 1;
    }

    /**
     * {@return the value of the first position, for the side to move in it}
     *
     * @throws TableException if it is unrated
     */
    public Value startValue() {
        if (startValue == null) {
            throw new TableException(TableException.Reason.NOT_SOLVED, "the table does not hold the first position");
        }
        return startValue;
    }

    /** {@return whether the first position is rated} */
    public boolean hasStartValue() {
        return startValue != null;
    }

    /**
     * {@return a move of the record, or empty if it is unrated}
     *
     * @param ply the move's place in the record, from 1
     */
    public Optional<ReviewedMove> move(int ply) {
        return Optional.ofNullable(byPly[ply - 1]);
    }

    /** {@return the rated moves, in order} */
    public List<ReviewedMove> moves() {
        return moves;
    }

    /**
     * {@return why a move is a mistake, or empty if it is none}
     *
     * @param move one of {@link #moves()}
     */
    public Optional<Refutation> refutation(ReviewedMove move) {
        return Optional.ofNullable(refutations.get(move));
    }

    /**
     * {@return the move that decided the game, or empty if none did} It is the last mistake, after which the outcome
     * never changed, unless the players then resigned or agreed to another result.
     */
    public Optional<ReviewedMove> decidingMove() {
        return lastMistake()
                .filter(move ->
                        result().isPresent() || record.statedResult().stream().allMatch(scoreAfter(move)::equals));
    }

    Optional<ReviewedMove> lastMistake() {
        int counted = record.end().isOver() ? record.moves().size() : game.plies();
        return moves.stream()
                .filter(move -> move.isMistake() && move.ply() <= counted)
                .reduce((earlier, later) -> later);
    }

    private static String scoreAfter(ReviewedMove mistake) {
        if (mistake.played().value().outcome() == Outcome.DRAW) {
            return Tags.DRAWN;
        }
        return mistake.side() == Side.WHITE ? Tags.BLACK_WINS : Tags.WHITE_WINS;
    }

    /** {@return how the game ended, as {@link GameRecord#result()} says} */
    public Optional<Result> result() {
        return record.end().result().or(game::result);
    }

    /** {@return what else a reader should know, such as that the record passes a draw rule or states its own result} */
    public List<String> remarks() {
        return Commentary.remarks(this, game);
    }

    /** {@return two sentences: the move that decided the game, and how the game ended} */
    public String summary() {
        return Commentary.summary(this);
    }

    /** {@return the record as text with each move's mark, value, better move and refutation; it reads back as the same game} */
    public String annotated() {
        return RecordWriter.around(record, Commentary.movetext(this));
    }
}
