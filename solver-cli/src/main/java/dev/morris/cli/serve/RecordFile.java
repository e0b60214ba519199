package dev.morris.cli.serve;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.cli.render.Json;
import dev.morris.record.GameRecord;
import dev.morris.record.RecordException;
import dev.morris.record.RecordReader;
import dev.morris.rules.Move;
import dev.morris.rules.Variant;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The answer of {@code /api/games}: every game of a file, good or bad, under the rules that its tags name. */
final class RecordFile {
    /** A game, or the reason why it cannot be read. */
    private record Reading(
            @Nullable GameRecord game, @Nullable RecordException fault) {
        /** How far the reader came. */
        long reach() {
            return fault == null ? Long.MAX_VALUE : fault.line();
        }
    }

    private final byte[] bytes;
    private final Budget budget;

    RecordFile(byte[] bytes, Budget budget) {
        this.bytes = bytes;
        this.budget = budget;
    }

    /** A game without a tag is taken to be of the {@code chosen} variant. */
    String json(Variant chosen) {
        List<Reading> games = better(readAs(chosen), readAll(new RecordReader(new ByteArrayInputStream(bytes))));
        boolean misread = good(games) == 0 && games.stream().anyMatch(reading -> reading.fault() != null);
        List<Variant> fitting = misread ? fitting() : List.of();
        return Json.object(json -> {
            json.writeArrayFieldStart("games");
            for (Reading reading : games) {
                budget.check();
                json.writeStartObject();
                json.writeStringField(
                        "error",
                        reading.fault() == null ? null : reading.fault().getMessage());
                if (reading.game() != null) {
                    game(json, reading.game(), chosen);
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("fits");
            for (Variant variant : fitting) {
                json.writeString(variant.name());
            }
            json.writeEndArray();
        });
    }

    /** The built-in variants under which the most games can be read. */
    private List<Variant> fitting() {
        TreeMap<Long, List<Variant>> byGames =
                Variant.all().stream().collect(groupingBy(variant -> good(readAs(variant)), TreeMap::new, toList()));
        return byGames.lastKey() == 0 ? List.of() : byGames.lastEntry().getValue();
    }

    /** Of each game, the reading that came further. Where the two part the file differently, the better whole. */
    private static List<Reading> better(List<Reading> asChosen, List<Reading> asTagged) {
        if (asChosen.size() != asTagged.size()) {
            return good(asTagged) > good(asChosen) ? asTagged : asChosen;
        }
        return IntStream.range(0, asChosen.size())
                .mapToObj(i -> asTagged.get(i).reach() > asChosen.get(i).reach() ? asTagged.get(i) : asChosen.get(i))
                .toList();
    }

    /** A game without moves fits any rules, and so does not count. */
    private static long good(List<Reading> games) {
        return games.stream()
                .filter(reading ->
                        reading.game() != null && !reading.game().moves().isEmpty())
                .count();
    }

    private List<Reading> readAs(Variant variant) {
        return readAll(new RecordReader(variant, new ByteArrayInputStream(bytes)));
    }

    private List<Reading> readAll(RecordReader reader) {
        List<Reading> games = new ArrayList<>();
        while (true) {
            budget.check();
            try {
                Optional<GameRecord> game = reader.next();
                if (game.isEmpty()) {
                    return games;
                }
                games.add(new Reading(game.get(), null));
            } catch (RecordException fault) {
                games.add(new Reading(null, fault));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static void game(JsonGenerator json, GameRecord game, Variant chosen) throws IOException {
        json.writeStringField("title", game.title().orElse(null));
        json.writeStringField("white", game.tags().get("White"));
        json.writeStringField("black", game.tags().get("Black"));
        // A record's tags give its rules no title, so they get the one of the same rules in the page's form.
        RulesLink link = RulesLink.of(game.start().variant());
        (game.start().variant().equals(chosen) ? link : link.withoutTitle()).write(json);
        json.writeStringField("moves", game.moves().stream().map(Move::toString).collect(joining(" ")));
        GameJson.startAndText(json, game);
    }
}
