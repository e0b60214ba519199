package dev.morris.cli.match;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.cli.render.Columns;
import dev.morris.cli.render.Json;
import dev.morris.cli.render.Words;
import dev.morris.rules.Position;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** A match's results from the engine's side, as text, as JSON and as records. */
record MatchReport(String engine, String level, long seed, List<PlayedGame> games) {
    private static final int WORST_SHOWN = 5;

    static String line(PlayedGame game) {
        return "Game " + game.number() + ", as " + game.side() + ": " + game.outcome() + " in "
                + Words.count(game.game().plies(), "ply") + ". " + game.reason() + ".";
    }

    String text() {
        String results = engine + " against level " + level + ": " + count(Outcome.WIN) + " won, "
                + count(Outcome.DRAW) + " drawn, " + count(Outcome.LOSS) + " lost"
                + (forfeits() == 0 ? "" : " (" + forfeits() + " by forfeit)") + ".\n";
        int rated = sum(PlayedGame::rated);
        int unrated = sum(PlayedGame::moves) - rated;
        if (rated > 0) {
            results += Words.count(mistakes(), "mistake") + " in " + Words.count(rated, "rated move")
                    + String.format(Locale.ROOT, " (%.1f%%).\n", 100.0 * mistakes() / rated);
        }
        if (unrated > 0) {
            results += "Not rated, for want of a table that holds them: " + Words.count(unrated, "move") + ".\n";
        }
        Columns worst = new Columns("rrlll").row("game", "ply", "position", "played", "best");
        for (Mistake mistake : worst()) {
            worst.row(
                    Integer.toString(mistake.game()),
                    Integer.toString(mistake.ply()),
                    mistake.position().toString(),
                    mistake.played().move() + ": " + mistake.played().value(),
                    mistake.best().move() + ": " + mistake.best().value());
        }
        return mistakes() == 0 ? results : results + "\nThe worst positions:\n" + worst;
    }

    void json(JsonGenerator json) throws IOException {
        json.writeNumberField("games", games.size());
        json.writeNumberField("wins", count(Outcome.WIN));
        json.writeNumberField("draws", count(Outcome.DRAW));
        json.writeNumberField("losses", count(Outcome.LOSS));
        json.writeNumberField("forfeits", forfeits());
        json.writeNumberField("moves", sum(PlayedGame::moves));
        json.writeNumberField("mistakes", mistakes());
        json.writeNumberField("rated", sum(PlayedGame::rated));
        json.writeStringField("engine", engine);
        json.writeStringField("level", level);
        json.writeNumberField("seed", seed);
        json.writeArrayFieldStart("results");
        for (PlayedGame game : games) {
            json.writeStartObject();
            json.writeStringField("side", Json.side(game.side()));
            json.writeStringField("outcome", game.outcome().toString());
            json.writeStringField("reason", game.reason());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("worst");
        for (Mistake mistake : worst()) {
            json.writeStartObject();
            json.writeNumberField("game", mistake.game());
            json.writeNumberField("ply", mistake.ply());
            json.writeStringField("position", mistake.position().toString());
            move(json, "played", mistake.played());
            move(json, "best", mistake.best());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void move(JsonGenerator json, String name, RatedMove move) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeStringField("move", move.move().toString());
        Json.value(json, move.value());
        json.writeEndObject();
    }

    String records() {
        return games.stream()
                .map(game -> game.record(engine, "Morris (" + level + ")").toString())
                .collect(Collectors.joining("\n"));
    }

    private List<Mistake> worst() {
        Set<Position> shown = new HashSet<>();
        return games.stream()
                .flatMap(game -> game.mistakes().stream())
                .sorted(Mistake.WORST_FIRST)
                .filter(mistake -> shown.add(mistake.position().canonical()))
                .limit(WORST_SHOWN)
                .toList();
    }

    private int count(Outcome outcome) {
        return sum(game -> game.outcome() == outcome ? 1 : 0);
    }

    private int forfeits() {
        return sum(game -> game.forfeit() == null ? 0 : 1);
    }

    private int mistakes() {
        return sum(game -> game.mistakes().size());
    }

    private int sum(ToIntFunction<PlayedGame> count) {
        return games.stream().mapToInt(count).sum();
    }
}
