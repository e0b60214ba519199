package dev.morris.cli.render;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.record.Review;
import dev.morris.record.ReviewedMove;
import dev.morris.rules.Result;
import dev.morris.tablebase.RatedMove;
import java.io.IOException;
import java.util.Locale;

/** A review as JSON. Titles and tags are left out, so that the same moves always give the same object. */
public final class ReviewJson {
    private ReviewJson() {}

    public static void fields(JsonGenerator json, Review review) throws IOException {
        Json.position(json, review.record().start());
        Json.value(json, review.startValue());
        json.writeArrayFieldStart("moves");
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
        json.writeNumberField("ply", move.ply());
        json.writeStringField("side", Json.side(move.side()));
        json.writeStringField("label", move.label());
        json.writeStringField("position", move.played().position().toString());
        json.writeEndObject();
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
