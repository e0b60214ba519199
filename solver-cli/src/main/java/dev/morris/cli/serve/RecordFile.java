package dev.morris.cli.serve;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.morris.cli.serve.Reply.ErrorJson;
import dev.morris.record.GameRecord;
import dev.morris.record.RecordException;
import dev.morris.record.RecordReader;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The answer of {@code /api/games}: every game of a file, good or bad, under the rules that its tags name. */
final class RecordFile {
    /**
     * @param games each a {@link GoodGame} or an {@link ErrorJson}
     * @param fits if no game can be read, the variants to try instead
     */
    record GamesJson(List<Record> games, List<Variant> fits) {}

    record GoodGame(
            Optional<String> error,
            Optional<String> title,
            Optional<String> white,
            Optional<String> black,
            Optional<String> result,
            Optional<String> termination,
            boolean exceedsLink,
            RulesLink link,
            String moves,
            Optional<Position> start,
            String text) {}

    /** A game, or the reason why it cannot be read. */
    private record Reading(
            @Nullable GameRecord game, @Nullable RecordException fault) {
        /** The line that the reader came to. */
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
    GamesJson json(Variant chosen) {
        List<Reading> games = read(chosen);
        boolean misread = countGood(games) == 0 && games.stream().anyMatch(reading -> reading.fault() != null);
        return new GamesJson(
                games.stream().map(reading -> item(reading, chosen)).toList(), misread ? fitting() : List.of());
    }

    GameRecord first(Variant chosen) {
        Reading first = read(chosen).get(0);
        if (first.game() == null) {
            throw Objects.requireNonNull(first.fault());
        }
        return first.game();
    }

    private List<Reading> read(Variant chosen) {
        return better(readAs(chosen), readAll(new RecordReader(new ByteArrayInputStream(bytes))));
    }

    /** The built-in variants under which the most games can be read. */
    private List<Variant> fitting() {
        TreeMap<Long, List<Variant>> byGames = Variant.all().stream()
                .collect(groupingBy(variant -> countGood(readAs(variant)), TreeMap::new, toList()));
        return byGames.lastKey() == 0 ? List.of() : byGames.lastEntry().getValue();
    }

    /**
     * Of each game, the reading that came further. If the two readings split the file into different numbers of games,
     * the one with more good games is taken whole.
     */
    private static List<Reading> better(List<Reading> asChosen, List<Reading> asTagged) {
        if (asChosen.size() != asTagged.size()) {
            return countGood(asTagged) > countGood(asChosen) ? asTagged : asChosen;
        }
        return IntStream.range(0, asChosen.size())
                .mapToObj(i -> asTagged.get(i).reach() > asChosen.get(i).reach() ? asTagged.get(i) : asChosen.get(i))
                .toList();
    }

    /** A game without moves fits any rules, and so does not count. */
    private static long countGood(List<Reading> games) {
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

    private Record item(Reading reading, Variant chosen) {
        budget.check();
        GameRecord game = reading.game();
        if (game == null) {
            return new ErrorJson(Objects.requireNonNull(reading.fault()).getMessage());
        }
        // A record's tags give its rules no title, so they get the one of the same rules in the page's form.
        RulesLink link = RulesLink.of(game.start().variant());
        return new GoodGame(
                Optional.empty(),
                game.title(),
                Optional.ofNullable(game.tags().get("White")),
                Optional.ofNullable(game.tags().get("Black")),
                Optional.ofNullable(game.tags().get("Result")),
                Optional.ofNullable(game.tags().get("Termination")),
                RecordJson.exceedsLink(game),
                game.start().variant().equals(chosen) ? link : link.withoutTitle(),
                MoveJson.spaced(game.moves()),
                GameJson.setUpStart(game),
                game.toString());
    }
}
