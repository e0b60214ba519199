package dev.morris.cli.serve;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.cli.render.Json;
import dev.morris.rules.Position;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The answer of {@code /api/setup}: the positions that some men on the board can be, or why there is none. */
final class SetupJson {
    private SetupJson() {}

    /** For a position that is known, and stays the chosen one. */
    static String of(Optional<Tablebase> table, Position position) {
        return of(table, Arrangement.of(position), Optional.of(position));
    }

    static String of(Optional<Tablebase> table, Arrangement men) {
        return of(table, men, Optional.empty());
    }

    private static String of(Optional<Tablebase> table, Arrangement men, Optional<Position> known) {
        List<Position> choices = men.positions();
        Optional<Position> chosen = known.or(() -> choices.stream().findFirst());
        return Json.object(json -> {
            json.writeStringField("position", chosen.map(Position::toString).orElse(null));
            json.writeStringField(
                    "problem", chosen.isPresent() ? null : men.objection().orElseThrow());
            json.writeStringField("turn", Json.side(men.turn()));
            BoardJson.men(json, men.variant().board(), men.white(), men.black());
            json.writeArrayFieldStart("choices");
            for (Position choice : choices) {
                choice(json, table, choice);
            }
            json.writeEndArray();
        });
    }

    private static void choice(JsonGenerator json, Optional<Tablebase> table, Position position) throws IOException {
        json.writeStartObject();
        json.writeStringField("position", position.toString());
        BoardJson.hands(json, position);
        json.writeFieldName("value");
        if (table.isPresent() && table.get().holds(position)) {
            json.writeStartObject();
            Json.value(json, table.get().probe(position));
            json.writeEndObject();
        } else {
            json.writeNull();
        }
        json.writeEndObject();
    }
}
