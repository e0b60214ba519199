package dev.morris.cli.render;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.record.GameRecord;
import dev.morris.record.Review;
import dev.morris.record.ReviewedMove;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.tablebase.RatedMove;
import java.io.IOException;
import java.util.Locale;

/** A review as JSON. Titles and tags are left out, so that the same moves always give the same object. */
public final class ReviewJson {
    private ReviewJson() {}

    public static void fields(JsonGenerator json, Review review) throws IOException {
        Json.position(json, review.record().start());
        if (review.isComplete()) {
            Json.value(json, review.startValue());
        } else {
            noValue(json);
        }
        json.writeArrayFieldStart("moves");
        Position position = review.record().start();
        for (int ply = 1; ply <= review.unratedPlies(); ply++) {
            position = unratedMove(json, review.record(), ply, position);
        }
        for (ReviewedMove move : review.moves()) {
            move(json, move);
        }
        json.writeEndArray();
        json.writeObjectField(
                "deciding", review.decidingMove().map(ReviewedMove::ply).orElse(null));
        json.writeFieldName("result");
        if (review.result().isPresent()) {
            result(json, review.result().get());
        } else {
            json.writeNull();
        }
        json.writeStringField(
                "resigned", review.record().resigned().map(Json::side).orElse(null));
        json.writeArrayFieldStart("remarks");
        for (String remark : review.remarks()) {
            json.writeString(remark);
        }
        json.writeEndArray();
        json.writeStringField("summary", review.summary());
    }

    private static void move(JsonGenerator json, ReviewedMove move) throws IOException {
        json.writeStartObject();
        rated(json, move.played());
        json.writeBooleanField("mistake", move.isMistake());
        json.writeBooleanField("slow", move.isSlow());
        json.writeObjectFieldStart("best");
        rated(json, move.best());
        json.writeEndObject();
        place(json, move.ply(), move.side(), move.label(), move.played().position());
        json.writeBooleanField("rated", true);
        json.writeEndObject();
    }

    /** Writes the same keys as for a rated move, and returns the position after the move. */
    private static Position unratedMove(JsonGenerator json, GameRecord record, int ply, Position before)
            throws IOException {
        Move move = record.moves().get(ply - 1);
        Position after = before.play(move);
        json.writeStartObject();
        json.writeStringField("move", move.toString());
        noValue(json);
        json.writeBooleanField("mistake", false);
        json.writeBooleanField("slow", false);
        json.writeNullField("best");
        place(json, ply, before.turn(), record.label(ply), after);
        json.writeBooleanField("rated", false);
        json.writeEndObject();
        return after;
    }

    private static void place(JsonGenerator json, int ply, Side side, String label, Position after) throws IOException {
        json.writeNumberField("ply", ply);
        json.writeStringField("side", Json.side(side));
        json.writeStringField("label", label);
        json.writeStringField("position", after.toString());
    }

    private static void noValue(JsonGenerator json) throws IOException {
        json.writeNullField("outcome");
        json.writeNullField("plies");
    }

    private static void rated(JsonGenerator json, RatedMove move) throws IOException {
        json.writeStringField("move", move.move().toString());
        Json.value(json, move.value());
    }

    private static void result(JsonGenerator json, Result result) throws IOException {
        json.writeStartObject();
        json.writeStringField("winner", result.winner().map(Json::side).orElse(null));
        json.writeStringField(
                "reason", result.reason().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        json.writeEndObject();
    }
}
