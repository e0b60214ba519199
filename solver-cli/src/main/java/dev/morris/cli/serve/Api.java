package dev.morris.cli.serve;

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
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import dev.morris.text.Charsets;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The endpoints. Each reads its parameters, asks the library, and gives a record that is sent as JSON. */
final class Api {
    @FunctionalInterface
    private interface Handler {
        Record answer(Request request) throws IOException;
    }

    private record Endpoint(Handler handler, List<String> parameters) {}

    private record ReviewsJson(List<ReviewJson> games) {}

    private static final String VARIANT = "variant rules";
    private static final String GAME = "variant position moves rules";
    private static final int MOST_PUZZLE_SETS = 32;

    private final Map<String, Endpoint> endpoints = new HashMap<>();
    private final Tables tables;
    private final Duration timeForWork;
    private final Map<Variant, List<Puzzle>> puzzleSets = new ConcurrentHashMap<>();

    Api(Tables tables, Duration timeForWork) {
        this.tables = tables;
        this.timeForWork = timeForWork;
        add("GET /api/probe", GAME + " chances", this::probe);
        add("GET /api/variants", VARIANT + " all", this::variants);
        add("POST /api/variants", "name", this::readRules);
        add("GET /api/game", GAME + " ply cut chances wait", this::game);
        add("POST /api/games", VARIANT, this::readGames);
        add("GET /api/choose", GAME + " ply level seed wait", this::choose);
        add("GET /api/setup", GAME + " ply white black turn wait", this::setup);
        add("GET /api/review", GAME, this::review);
        add("POST /api/review", VARIANT, this::reviewFile);
        add(
                "POST /api/record",
                GAME + " lines review " + RecordJson.TAG_PARAMETERS,
                request -> RecordJson.of(request, tables));
        add("GET /api/solve", VARIANT, request -> tables.solve(request.variant(), request.budget()));
        add("GET /api/puzzles", VARIANT, this::puzzles);
        add("GET /api/proof", "moves ply", this::proofStep);
    }

    private void add(String route, String parameters, Handler handler) {
        endpoints.put(route, new Endpoint(handler, List.of(parameters.split(" ", -1))));
    }

    /** Each method and path that has an answer, as in "GET /api/probe". */
    Set<String> routes() {
        return endpoints.keySet();
    }

    /** The answer of one of the {@link #routes}. */
    Record answer(String route, @Nullable String query, byte[] body) throws IOException {
        Endpoint endpoint = Objects.requireNonNull(endpoints.get(route));
        return endpoint.handler.answer(new Request(query, endpoint.parameters, body, new Budget(timeForWork)));
    }

    /** For an answer that can do without values. */
    private Tablebase values(Request request, Variant variant) {
        return request.has("wait") && !request.isYes("wait")
                ? tables.stored(variant)
                : tables.find(variant, request.budget());
    }

    private ProbeJson probe(Request request) {
        Position position =
                request.has("moves") ? request.record(request.start()).end() : request.start();
        return ProbeJson.of(tables.holding(position, request.budget()), position, request.isYes("chances"));
    }

    private VariantsJson variants(Request request) {
        if (request.has("variant") || request.has("rules")) {
            return VariantsJson.of(List.of(TrueName.of(request.variant())), tables);
        }
        boolean all = request.isYes("all");
        return VariantsJson.of(
                tables.variants().stream()
                        .filter(variant -> all || (variant.isBuiltIn() && tables.hasTable(variant)))
                        .toList(),
                tables);
    }

    private VariantsJson readRules(Request request) throws IOException {
        Variant variant = Variant.read(request.body(), request.text("name").orElse(""));
        return VariantsJson.ofFile(variant, Charsets.decode(request.body().readAllBytes()), tables);
    }

    private GameJson game(Request request) {
        Optional<LegalPart> part = request.isYes("cut") ? Optional.of(request.legalPart()) : Optional.empty();
        RecordCursor cursor = part.map(request::cursor).orElseGet(() -> request.cursor(request.start()));
        Tablebase table = values(request, cursor.record().start().variant());
        return GameJson.of(table, cursor, part.flatMap(LegalPart::cut), request.isYes("chances"));
    }

    private RecordFile.GamesJson readGames(Request request) throws IOException {
        return new RecordFile(request.body().readAllBytes(), request.budget()).json(request.variant());
    }

    private MoveJson choose(Request request) {
        Game game = request.cursor(request.start()).game();
        Variant variant = game.position().variant();
        Opponent opponent = Opponent.named(request.required("level"));
        long seed = request.number("seed").orElseGet(ThreadLocalRandom.current()::nextLong);
        if (opponent.readsTable()) {
            opponent = opponent.withTable(
                    opponent.needsTable()
                            ? tables.holding(game.position(), request.budget())
                            : values(request, variant));
        }
        return MoveJson.of(variant.board(), opponent.choose(game, seed));
    }

    private SetupJson setup(Request request) {
        Tablebase table = values(request, request.variant());
        if (request.has("turn") || request.has("white") || request.has("black")) {
            return SetupJson.of(table, Arrangement.of(request), Optional.empty());
        }
        Position position = request.cursor(request.start()).game().position();
        return SetupJson.of(table, Arrangement.of(position), Optional.of(position));
    }

    private ReviewJson review(Request request) {
        GameRecord record = request.record(request.start());
        Tablebase table = tables.require(record.start().variant(), request.budget());
        return ReviewJson.of(Review.ofHeld(table, record, request.budget()));
    }

    private ReviewsJson reviewFile(Request request) throws IOException {
        Variant variant = request.variant();
        Tablebase table = tables.require(variant, request.budget());
        RecordReader reader = new RecordReader(variant, request.body());
        List<ReviewJson> reviews = new ArrayList<>();
        for (Optional<GameRecord> game = reader.next(); game.isPresent(); game = reader.next()) {
            request.budget().check();
            reviews.add(ReviewJson.withTitle(Review.ofHeld(table, game.get(), request.budget())));
        }
        return new ReviewsJson(reviews);
    }

    private PuzzlesJson puzzles(Request request) {
        Variant variant = request.variant();
        List<Puzzle> puzzles = puzzleSets.get(variant);
        if (puzzles == null) {
            Tablebase table = tables.require(variant, request.budget());
            puzzles = Puzzles.generate(table, Puzzles.DEFAULT_COUNT, Puzzles.DEFAULT_SEED, request.budget());
            puzzleSets.keySet().stream().skip(MOST_PUZZLE_SETS - 1).forEach(puzzleSets::remove);
            puzzleSets.put(variant, puzzles);
        }
        return PuzzlesJson.of(variant, puzzles);
    }

    private ProofStepJson proofStep(Request request) {
        return ProofStepJson.after(request.cursor(Variant.THREE.start()).played());
    }
}
