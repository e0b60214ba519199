package dev.morris.cli.serve;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.cli.render.Json;
import dev.morris.rules.Board;
import dev.morris.rules.Variant;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The answer of {@code /api/variants}: what it takes to offer a variant and to draw its board. */
final class VariantsJson {
    private VariantsJson() {}

    static String of(List<Variant> variants, Tables tables) {
        return Json.object(json -> {
            json.writeArrayFieldStart("variants");
            for (Variant variant : variants) {
                json.writeStartObject();
                json.writeStringField("name", variant.name());
                json.writeStringField("title", variant.title());
                json.writeStringField("description", variant.description());
                ruleSwitch(json, variant);
                points(json, variant.board());
                lines(json, variant.board());
                mills(json, variant.board());
                rules(json, variant);
                json.writeBooleanField("hasValues", tables.hasValues(variant));
                json.writeStringField("shortfall", tables.shortfall(variant).orElse(null));
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    private static void rules(JsonGenerator json, Variant variant) throws IOException {
        RulesLink.of(variant).write(json);
        json.writeObjectFieldStart("definition");
        for (Map.Entry<String, String> entry : variant.definition().entrySet()) {
            json.writeStringField(entry.getKey(), entry.getValue());
        }
        json.writeEndObject();
        json.writeStringField("text", variant.toRules());
    }

    private static void mills(JsonGenerator json, Board board) throws IOException {
        json.writeArrayFieldStart("mills");
        for (int mill : board.mills()) {
            BoardJson.points(json, board, mill);
        }
        json.writeEndArray();
    }

    private static void ruleSwitch(JsonGenerator json, Variant variant) throws IOException {
        Optional<RuleSwitch> pair = RuleSwitch.of(variant);
        if (pair.isEmpty()) {
            json.writeNullField("switch");
            return;
        }
        json.writeObjectFieldStart("switch");
        json.writeStringField("rule", pair.get().rule());
        json.writeBooleanField("on", pair.get().on().equals(variant));
        json.writeStringField("variant", pair.get().flip(variant).name());
        json.writeEndObject();
    }

    private static void points(JsonGenerator json, Board board) throws IOException {
        json.writeArrayFieldStart("points");
        for (int point = 0; point < board.size(); point++) {
            json.writeStartObject();
            json.writeStringField("name", board.name(point));
            json.writeNumberField("file", board.file(point));
            json.writeNumberField("rank", board.rank(point));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void lines(JsonGenerator json, Board board) throws IOException {
        json.writeArrayFieldStart("lines");
        for (int point = 0; point < board.size(); point++) {
            for (int later = point + 1; later < board.size(); later++) {
                if ((board.neighbours(point) & (1 << later)) != 0) {
                    BoardJson.points(json, board, (1 << point) | (1 << later));
                }
            }
        }
        json.writeEndArray();
    }
}
