package dev.morris.cli.serve;

import static java.util.Map.entry;

import dev.morris.cli.render.Json;
import dev.morris.cli.render.ProbeJson;
import dev.morris.cli.render.PuzzlesJson;
import dev.morris.cli.render.ReviewJson;
import dev.morris.play.Opponent;
import dev.morris.play.Puzzle;
import dev.morris.play.Puzzles;
import dev.morris.record.GameRecord;
import dev.morris.record.RecordReader;
import dev.morris.record.Review;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The endpoints. Each reads its parameters, asks the library, and gives a JSON object. */
final class Api {
    @FunctionalInterface
    private interface Endpoint {
        String answer(@Nullable String query, byte[] body, Budget budget) throws IOException;
    }

    private static final int MOST_PUZZLE_SETS = 32;

    private final Tables tables;
    private final Duration timeForWork;
    private final Recent<Variant, List<Puzzle>> puzzleSets = new Recent<>(MOST_PUZZLE_SETS, Long.MAX_VALUE, List::size);
    private final Map<Variant, ProofWalk> proofs = new ConcurrentHashMap<>();

    private final Map<String, Endpoint> endpoints = Map.ofEntries(
            entry("GET /api/probe", (query, body, budget) -> probe(Query.ofGame(query), budget)),
            entry("GET /api/variants", (query, body, budget) -> variants(new Query(query, "variant", "rules", "all"))),
            entry("POST /api/variants", (query, body, budget) -> readRules(new Query(query, "name"), body)),
            entry("GET /api/game", (query, body, budget) -> game(Query.ofGame(query, "ply", "cut"), budget)),
            entry(
                    "POST /api/games",
                    (query, body, budget) ->
                            new RecordFile(body, budget).json(new Query(query, "variant", "rules").variant())),
            entry(
                    "GET /api/choose",
                    (query, body, budget) -> choose(Query.ofGame(query, "ply", "level", "seed"), budget)),
            entry(
                    "GET /api/setup",
                    (query, body, budget) -> setup(Query.ofGame(query, "ply", "white", "black", "turn"), budget)),
            entry("GET /api/review", (query, body, budget) -> review(Query.ofGame(query), budget)),
            entry(
                    "POST /api/review",
                    (query, body, budget) -> reviewAll(new Query(query, "variant", "rules").variant(), body, budget)),
            entry(
                    "GET /api/puzzles",
                    (query, body, budget) -> puzzles(new Query(query, "variant", "rules").variant(), budget)),
            entry("GET /api/proof", (query, body, budget) -> proof(new Query(query, "moves", "ply"))));

    Api(Tables tables, Duration timeForWork) {
        this.tables = tables;
        this.timeForWork = timeForWork;
    }

    /** Each method and path that has an answer, as in "GET /api/probe". */
    Set<String> routes() {
        return endpoints.keySet();
    }

    /** The answer of one of the {@link #routes}. */
    String answer(String route, @Nullable String query, byte[] body) throws IOException {
        return Objects.requireNonNull(endpoints.get(route)).answer(query, body, new Budget(timeForWork));
    }

    private String readRules(Query query, byte[] file) throws IOException {
        String name = query.text("name").orElse("custom.rules");
        return VariantsJson.of(List.of(Variant.read(new ByteArrayInputStream(file), name)), tables);
    }

    private String probe(Query query, Budget budget) {
        Position position = query.end();
        return ProbeJson.of(tables.holding(position, budget), position);
    }

    private String variants(Query query) {
        if (query.text("variant").or(() -> query.text("rules")).isPresent()) {
            return VariantsJson.of(List.of(query.variant()), tables);
        }
        boolean all = query.isYes("all");
        return VariantsJson.of(
                tables.variants().stream()
                        .filter(variant -> all || (variant.isBuiltIn() && tables.hasTable(variant)))
                        .toList(),
                tables);
    }

    private String game(Query query, Budget budget) {
        Optional<LegalPart> part = query.isYes("cut") ? Optional.of(query.legalPart()) : Optional.empty();
        RecordCursor cursor = part.map(query::cursor).orElseGet(() -> query.cursor(query.start()));
        return GameJson.of(tables.find(cursor.record().start().variant(), budget), cursor, part);
    }

    private String choose(Query query, Budget budget) {
        Game game = query.cursor(query.start()).game();
        Variant variant = game.position().variant();
        Opponent alone = Opponent.named(query.required("level"));
        long seed = query.number("seed").orElseGet(ThreadLocalRandom.current()::nextLong);
        Optional<Tablebase> table = alone.needsTable()
                ? Optional.of(tables.holding(game.position(), budget))
                : tables.find(variant, budget);
        Move move = table.map(alone::withTable).orElse(alone).choose(game, seed);
        return Json.object(json -> BoardJson.move(json, variant.board(), move));
    }

    private String setup(Query query, Budget budget) {
        Optional<Tablebase> table = tables.find(query.variant(), budget);
        return query.text("turn")
                        .or(() -> query.text("white"))
                        .or(() -> query.text("black"))
                        .isPresent()
                ? SetupJson.of(table, Arrangement.of(query))
                : SetupJson.of(table, query.cursor(query.start()).game().position());
    }

    private String review(Query query, Budget budget) {
        GameRecord record = query.record(query.start());
        Review review = Review.ofHeld(tables.require(record.start().variant(), budget), record, budget);
        return Json.object(json -> ReviewJson.fields(json, review));
    }

    private String reviewAll(Variant variant, byte[] file, Budget budget) {
        Tablebase tablebase = tables.require(variant, budget);
        RecordReader reader = new RecordReader(variant, new ByteArrayInputStream(file));
        return Json.object(json -> {
            json.writeArrayFieldStart("games");
            for (Optional<GameRecord> game = reader.next(); game.isPresent(); game = reader.next()) {
                budget.check();
                json.writeStartObject();
                json.writeStringField("title", game.get().title().orElse(null));
                ReviewJson.fields(json, Review.ofHeld(tablebase, game.get(), budget));
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    private String puzzles(Variant variant, Budget budget) {
        List<Puzzle> puzzles = puzzleSets.get(variant).orElseGet(() -> {
            Tablebase table = tables.require(variant, budget);
            return puzzleSets.put(
                    variant, Puzzles.generate(table, Puzzles.DEFAULT_COUNT, Puzzles.DEFAULT_SEED, budget));
        });
        return PuzzlesJson.of(variant, puzzles);
    }

    private String proof(Query query) {
        ProofWalk walk = proofs.computeIfAbsent(Variant.THREE, three -> ProofWalk.of(Tablebase.of(three)));
        return walk.stepAfter(query.cursor(walk.proof().start()).played());
    }
}
