package dev.morris.record;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game record with every move judged by the tablebase. Moves are rated under the draw rules; those that a record
 * plays after one has ended the game are rated without them. A review is immutable.
 */
public final class Review {
    private final GameRecord record;
    private final Value startValue;
    private final List<ReviewedMove> moves;

    /** The game as far as the draw rules let it go. */
    private final Game game;

    private Review(GameRecord record, Value startValue, List<ReviewedMove> moves, Game game) {
        this.record = record;
        this.startValue = startValue;
        this.moves = List.copyOf(moves);
        this.game = game;
    }

    /**
     * {@return the review of a record}
     *
     * @param tablebase the table of the record's variant
     * @param record the game
     * @throws dev.morris.InvalidInputException if the table is another variant's
     * @throws dev.morris.TableException if the table is damaged, or lacks a position of the game
     */
    public static Review of(Tablebase tablebase, GameRecord record) {
        Game game = Game.from(record.start());
        Value startValue = tablebase.probe(game);
        Position position = record.start();
        List<ReviewedMove> reviewed = new ArrayList<>();
        for (Move move : record.moves()) {
            boolean playsOn = game.isOver();
            List<RatedMove> choices = playsOn ? tablebase.moves(position) : tablebase.moves(game);
            RatedMove played = choices.stream()
                    .filter(choice -> choice.move().equals(move))
                    .findAny()
                    .orElseThrow();
            RatedMove best = choices.get(0).value().equals(played.value()) ? played : choices.get(0);
            int number = Numbering.number(record.start(), reviewed.size());
            reviewed.add(new ReviewedMove(reviewed.size() + 1, number, position.turn(), played, best));
            position = played.position();
            game = playsOn ? game : game.play(move);
        }
        return new Review(record, startValue, reviewed, game);
    }

    /** {@return the record that was reviewed} */
    public GameRecord record() {
        return record;
    }

    /** {@return the value of the first position, for the side to move in it} */
    public Value startValue() {
        return startValue;
    }

    /** {@return every move of the record, in order} */
    public List<ReviewedMove> moves() {
        return moves;
    }

    /**
     * {@return the move that decided the game, or empty if neither side made a mistake} It is the last mistake before
     * the result: after it, the outcome never changed.
     */
    public Optional<ReviewedMove> decidingMove() {
        int counted = record.end().isOver() ? moves.size() : game.plies();
        return moves.subList(0, counted).stream()
                .filter(ReviewedMove::isMistake)
                .reduce((earlier, later) -> later);
    }

    /** {@return how the game ended, as {@link GameRecord#result()} says} */
    public Optional<Result> result() {
        return record.end().result().or(game::result);
    }

    /** {@return what else a reader should know: that the record passes a draw rule, or states a result of its own} */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        if (game.plies() < moves.size()) {
            remarks.add(game.result().orElseThrow() + " at "
                    + moves.get(game.plies() - 1).label()
                    + ", but the record plays on; the later moves are rated without the draw rules.");
        }
        Optional<String> onBoard = result().map(Tags::score);
        Tags.statedResult(record.tags())
                .filter(stated -> !onBoard.equals(Optional.of(stated)))
                .ifPresent(stated -> remarks.add("The record gives the result as " + stated
                        + onBoard.map(score -> ", but its moves give " + score).orElse("") + "."));
        return List.copyOf(remarks);
    }

    /** {@return two sentences: the move that decided the game, and how the game ended} */
    public String summary() {
        return Commentary.summary(this);
    }

    /** {@return the record as text with each move's mark, value and better move; it reads back as the same game} */
    public String annotated() {
        return RecordWriter.around(record, Commentary.movetext(this));
    }
}
