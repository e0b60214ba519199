package dev.morris.cli.render;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.rules.Position;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The answer to a probe, which the command line and the server give alike. */
public final class ProbeJson {
    private ProbeJson() {}

    public static String of(Tablebase tablebase, Position position) {
        Value value = tablebase.probe(position);
        List<RatedMove> moves = tablebase.moves(position);
        return Json.object(json -> fields(json, position, value, moves));
    }

    /** Writes the same fields into a larger object. */
    public static void fields(JsonGenerator json, Position position, Value value, List<RatedMove> moves)
            throws IOException {
        Json.position(json, position);
        Json.value(json, value);
        json.writeArrayFieldStart("moves");
        for (RatedMove move : moves) {
            json.writeStartObject();
            json.writeStringField("move", move.move().toString());
            Json.value(json, move.value());
            json.writeStringField("position", move.position().toString());
            json.writeEndObject();
        }
        json.writeEndArray();
        Optional<String> fen = position.fen();
        if (fen.isPresent()) {
            json.writeStringField("fen", fen.get());
        }
    }
}
