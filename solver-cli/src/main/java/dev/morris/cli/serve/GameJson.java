package dev.morris.cli.serve;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.cli.render.Json;
import dev.morris.rules.Board;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The answer of {@code /api/game}: a position with its history, rated under the draw rules. */
final class GameJson {
    private GameJson() {}

    static String of(Tablebase tablebase, Moment moment) {
        Game game = moment.game();
        Position position = game.position();
        Board board = position.variant().board();
        return Json.object(json -> {
            Json.position(json, position);
            Json.value(json, tablebase.probe(game));
            BoardJson.men(json, board, position.men(Side.WHITE), position.men(Side.BLACK));
            BoardJson.hands(json, position);
            result(json, game.result());
            drawRules(json, game);
            record(json, board, moment);
            moves(json, board, tablebase.moves(game));
        });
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

    private static void record(JsonGenerator json, Board board, Moment moment) throws IOException {
        Position start = moment.record().start();
        json.writeNumberField("ply", moment.ply());
        json.writeNumberField(
                "pliesKeptBySwitch",
                RuleSwitch.of(start.variant())
                        .map(pair -> pair.pliesKept(start, moment.played()))
                        .orElse(0));
        json.writeArrayFieldStart("record");
        Side side = start.turn();
        for (Move move : moment.record().moves()) {
            json.writeStartObject();
            BoardJson.move(json, board, move);
            json.writeStringField("side", Json.side(side));
            json.writeEndObject();
            side = side.opponent();
        }
        json.writeEndArray();
    }

    private static void moves(JsonGenerator json, Board board, List<RatedMove> moves) throws IOException {
        json.writeArrayFieldStart("moves");
        for (RatedMove move : moves) {
            json.writeStartObject();
            BoardJson.move(json, board, move.move());
            Json.value(json, move.value());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
