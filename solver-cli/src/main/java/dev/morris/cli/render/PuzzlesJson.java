package dev.morris.cli.render;

import dev.morris.play.Puzzle;
import dev.morris.rules.Variant;
import java.util.List;

/** A set of puzzles as JSON. */
public final class PuzzlesJson {
    private PuzzlesJson() {}

    public static String of(Variant variant, List<Puzzle> puzzles) {
        return Json.object(json -> {
            json.writeStringField("variant", variant.name());
            json.writeArrayFieldStart("puzzles");
            for (Puzzle puzzle : puzzles) {
                json.writeStartObject();
                json.writeNumberField("number", puzzle.number());
                json.writeStringField("difficulty", puzzle.difficulty().toString());
                json.writeStringField("position", puzzle.position().toString());
                json.writeStringField("turn", Json.side(puzzle.position().turn()));
                json.writeNumberField("plies", puzzle.plies());
                Json.moves(json, "solution", puzzle.solution());
                Json.moves(json, "approach", puzzle.approach());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }
}
