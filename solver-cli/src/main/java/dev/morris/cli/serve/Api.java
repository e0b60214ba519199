package dev.morris.cli.serve;

import dev.morris.cli.render.Json;
import dev.morris.cli.render.ProbeJson;
import dev.morris.cli.render.PuzzlesJson;
import dev.morris.cli.render.ReviewJson;
import dev.morris.play.Level;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The endpoints. Each reads its parameters, asks the library, and gives a JSON object. */
final class Api {
    private final Tables tables;
    private final Map<Variant, String> puzzleSets = new ConcurrentHashMap<>();
    private final Map<Variant, ProofWalk> proofs = new ConcurrentHashMap<>();

    Api(Tables tables) {
        this.tables = tables;
    }

    /** The answer to a GET, or empty if the path is not an endpoint. */
    Optional<String> get(String path, @Nullable String query) {
        return Optional.ofNullable(
                switch (path) {
                    case "/api/probe" -> probe(new Query(query, "variant", "position", "moves"));
                    case "/api/variants" -> variants(new Query(query, "variant"));
                    case "/api/game" -> game(new Query(query, "variant", "position", "moves", "ply"));
                    case "/api/choose" ->
                        choose(new Query(query, "variant", "position", "moves", "ply", "level", "seed"));
                    case "/api/setup" ->
                        setup(new Query(query, "variant", "position", "moves", "ply", "white", "black", "turn"));
                    case "/api/review" -> review(new Query(query, "variant", "position", "moves"));
                    case "/api/puzzles" -> puzzles(new Query(query, "variant"));
                    case "/api/proof" -> proof(new Query(query, "moves", "ply"));
                    default -> null;
                });
    }

    /** The reviews of all the games in a file. */
    String reviewAll(@Nullable String query, byte[] file) {
        Tablebase tablebase = tables.of(new Query(query, "variant").variant());
        RecordReader reader = new RecordReader(tablebase.variant(), new ByteArrayInputStream(file));
        return Json.object(json -> {
            json.writeArrayFieldStart("games");
            for (Optional<GameRecord> game = reader.next(); game.isPresent(); game = reader.next()) {
                json.writeStartObject();
                json.writeStringField("title", game.get().title().orElse(null));
                ReviewJson.fields(json, Review.of(tablebase, game.get()));
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    private String probe(Query query) {
        Position position = query.end();
        return ProbeJson.of(tables.of(position.variant()), position);
    }

    private String variants(Query query) {
        return VariantsJson.of(
                query.text("variant").isPresent()
                        ? List.of(tables.of(query.variant()).variant())
                        : tables.variants());
    }

    private String game(Query query) {
        Moment moment = query.moment(query.start());
        return GameJson.of(tables.of(query.variant()), moment);
    }

    private String choose(Query query) {
        Game game = query.moment(query.start()).game();
        Level level = Level.named(query.required("level"));
        long seed = query.number("seed").orElseGet(ThreadLocalRandom.current()::nextLong);
        Move move = level.choose(tables.of(query.variant()), game, seed);
        return Json.object(json -> BoardJson.move(json, query.variant().board(), move));
    }

    private String setup(Query query) {
        Tablebase tablebase = tables.of(query.variant());
        return query.text("turn")
                        .or(() -> query.text("white"))
                        .or(() -> query.text("black"))
                        .isPresent()
                ? SetupJson.of(tablebase, Arrangement.of(query))
                : SetupJson.of(tablebase, query.moment(query.start()).game().position());
    }

    private String review(Query query) {
        GameRecord record = query.record(query.start());
        Review review = Review.of(tables.of(query.variant()), record);
        return Json.object(json -> ReviewJson.fields(json, review));
    }

    private String puzzles(Query query) {
        return puzzleSets.computeIfAbsent(
                query.variant(),
                variant -> PuzzlesJson.of(
                        variant, Puzzles.generate(tables.of(variant), Puzzles.DEFAULT_COUNT, Puzzles.DEFAULT_SEED)));
    }

    private String proof(Query query) {
        ProofWalk walk = proofs.computeIfAbsent(Variant.THREE, three -> ProofWalk.of(tables.of(three)));
        return walk.stepAfter(query.moment(walk.proof().start()).played());
    }
}
