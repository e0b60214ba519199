package dev.morris.cli.serve;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.cli.render.Json;
import dev.morris.record.GameRecord;
import dev.morris.rules.Board;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The answer of {@code /api/game}: a position with its history, rated under the draw rules. */
final class GameJson {
    private GameJson() {}

    /** The {@code part} is given if the cursor's record was cut to fit the rules. */
    static String of(Optional<Tablebase> table, RecordCursor cursor, Optional<LegalPart> part) {
        Game game = cursor.game();
        Position position = game.position();
        Board board = position.variant().board();
        GameValues values = GameValues.of(table, game);
        return Json.object(json -> {
            Json.position(json, position);
            value(json, values.value());
            BoardJson.men(json, board, position.men(Side.WHITE), position.men(Side.BLACK));
            BoardJson.hands(json, position);
            result(json, game.result());
            drawRules(json, game);
            record(json, board, cursor);
            moves(json, board, values.moves());
            startAndText(json, cursor.record());
            cut(json, part.filter(legal -> legal.reason().isPresent()));
        });
    }

    /** Writes {@code start}, which is null for the empty board, and the record as {@code text} to save. */
    static void startAndText(JsonGenerator json, GameRecord record) throws IOException {
        Position start = record.start();
        json.writeStringField("start", start.equals(start.variant().start()) ? null : start.toString());
        json.writeStringField("text", record.toString());
    }

    private static void value(JsonGenerator json, Optional<Value> value) throws IOException {
        if (value.isPresent()) {
            Json.value(json, value.get());
        } else {
            json.writeNullField("outcome");
            json.writeNullField("plies");
        }
    }

    private static void cut(JsonGenerator json, Optional<LegalPart> part) throws IOException {
        if (part.isEmpty()) {
            json.writeNullField("cut");
            return;
        }
        json.writeObjectFieldStart("cut");
        json.writeNumberField("plies", part.get().cut().size());
        json.writeStringField("reason", part.get().reason().orElseThrow());
        json.writeEndObject();
    }

    private static void result(JsonGenerator json, Optional<Result> result) throws IOException {
        if (result.isEmpty()) {
            json.writeNullField("result");
            return;
        }
        json.writeObjectFieldStart("result");
        json.writeStringField("winner", result.get().winner().map(Json::side).orElse(null));
        json.writeStringField("text", result.get().toString());
        json.writeEndObject();
    }

    private static void drawRules(JsonGenerator json, Game game) throws IOException {
        if (game.pliesLeft().isPresent()) {
            json.writeNumberField("pliesLeft", game.pliesLeft().getAsInt());
        } else {
            json.writeNullField("pliesLeft");
        }
        json.writeNumberField("occurrences", game.occurrences(game.position()));
    }

    private static void record(JsonGenerator json, Board board, RecordCursor cursor) throws IOException {
        Position start = cursor.record().start();
        json.writeNumberField("ply", cursor.ply());
        json.writeNumberField(
                "pliesKeptBySwitch",
                RuleSwitch.of(start.variant())
                        .map(pair -> pair.pliesKept(start, cursor.played()))
                        .orElse(0));
        json.writeArrayFieldStart("record");
        Side side = start.turn();
        for (Move move : cursor.record().moves()) {
            json.writeStartObject();
            BoardJson.move(json, board, move);
            json.writeStringField("side", Json.side(side));
            json.writeEndObject();
            side = side.opponent();
        }
        json.writeEndArray();
    }

    private static void moves(JsonGenerator json, Board board, List<GameValues.Entry> moves) throws IOException {
        json.writeArrayFieldStart("moves");
        for (GameValues.Entry move : moves) {
            json.writeStartObject();
            BoardJson.move(json, board, move.move());
            value(json, move.value());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
