package dev.morris.cli.serve;

import dev.morris.cli.render.Graded;
import dev.morris.cli.render.Json;
import dev.morris.cli.serve.BoardJson.BySide;
import dev.morris.play.Chances;
import dev.morris.record.GameRecord;
import dev.morris.rules.Board;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The answer of {@code /api/game}: a position with its history, rated under the draw rules.
 *
 * @param end the result after all of the moves
 * @param pliesKeptBySwitch how many of the moves played stay legal if the variant's {@link RuleSwitch} is flipped
 * @param record all of the game's moves, those after {@code ply} too
 * @param moves the moves that can be played now, best first
 * @param text the record as a file to save
 */
@SuppressWarnings("NullableOptional") // Without chances their keys are left out, which differs from null.
record GameJson(
        Variant variant,
        Position position,
        Side turn,
        Optional<Outcome> outcome,
        OptionalInt plies,
        BySide<List<String>> men,
        List<List<String>> mills,
        BySide<Integer> inHand,
        Optional<Ending> result,
        Optional<Ending> end,
        OptionalInt pliesLeft,
        OptionalInt quietPliesLeft,
        int occurrences,
        int ply,
        int pliesKeptBySwitch,
        List<MoveJson.Played> record,
        List<MoveJson.Rated> moves,
        Optional<Position> start,
        String text,
        Optional<LegalPart.Cut> cut,
        @Nullable Optional<Integer> horizon) {

    record Ending(Optional<Side> winner, String text) {
        Ending(Result result) {
            this(result.winner(), result.toString());
        }
    }

    static GameJson of(Tablebase table, RecordCursor cursor, Optional<LegalPart.Cut> cut, boolean withChances) {
        GameRecord record = cursor.record();
        Game game = cursor.game();
        Position position = game.position();
        Variant variant = position.variant();
        Board board = variant.board();
        int white = position.men(Side.WHITE);
        int black = position.men(Side.BLACK);
        GameValues values = GameValues.of(table, game);
        Chances chances = !withChances ? null : values.value().isPresent() ? Chances.of(table, game) : Chances.NONE;
        return new GameJson(
                variant,
                position,
                position.turn(),
                values.value().map(Value::outcome),
                Json.plies(values.value()),
                BoardJson.men(board, white, black),
                BoardJson.closedMills(board, white, black),
                BoardJson.hands(position),
                game.result().map(Ending::new),
                record.result().map(Ending::new),
                game.pliesLeft(),
                game.pliesLeft(Result.Reason.QUIET_LIMIT),
                game.occurrences(position),
                cursor.ply(),
                RuleSwitch.of(variant)
                        .map(rule -> rule.pliesKept(record.start(), cursor.played()))
                        .orElse(0),
                played(record),
                Graded.inOrder(values.moves(), GameValues.Entry::move, chances == null ? Chances.NONE : chances)
                        .stream()
                        .map(entry -> MoveJson.of(board, entry.move()).worth(entry.value(), chances))
                        .toList(),
                setUpStart(record),
                record.toString(),
                cut,
                Graded.horizon(chances, values.value().equals(Optional.of(Value.DRAW))));
    }

    /** The position that a game starts from, unless that is its variant's start. */
    static Optional<Position> setUpStart(GameRecord record) {
        return Optional.of(record.start())
                .filter(start -> !start.equals(start.variant().start()));
    }

    private static List<MoveJson.Played> played(GameRecord record) {
        List<MoveJson.Played> played = new ArrayList<>();
        Side side = record.start().turn();
        for (Move move : record.moves()) {
            played.add(MoveJson.of(record.start().variant().board(), move).playedBy(side));
            side = side.opponent();
        }
        return played;
    }
}
