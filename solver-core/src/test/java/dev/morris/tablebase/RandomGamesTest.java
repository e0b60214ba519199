package dev.morris.tablebase;

import static dev.morris.oracle.Reference.code;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.oracle.NaiveRules;
import dev.morris.oracle.NaiveSolver;
import dev.morris.oracle.NaiveSolver.Turn;
import dev.morris.oracle.NaiveState;
import dev.morris.oracle.RandomRules;
import dev.morris.oracle.Reference;
import dev.morris.rules.Game;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ratings under the draw rules, against the naive solver, which solves the whole game again for each history. */
class RandomGamesTest {
    @Provide
    Arbitrary<String> games() {
        return RandomRules.files(7, 8);
    }

    @Property(seed = "3", tries = 20)
    void madeUpGamesAreRatedExactly(@ForAll("games") String rulesFile) {
        assertRatedExactly(rulesFile, 6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rota | move-limit = none
            rota | move-limit = 6
            rota | move-while-placing = yes
            rota | jumps = yes
            star | blocked = passes
            """)
    void historyChangesRatingsAndTheyStayExact(String name, String rule) {
        String key = rule.substring(0, rule.indexOf(' '));
        String rulesFile = Reference.rulesFile(name).replaceAll("(?m)^" + key + ".*", "") + rule;
        int changed = assertRatedExactly(rulesFile, 10);
        assertTrue(changed > 10, "history changed only " + changed + " ratings");
    }

    /** A file has only the losses, and keeps those of small and large games in different ways. */
    @ParameterizedTest
    @ValueSource(strings = {"six-ghana", "nine"})
    void aFileRatesAsTheValuesInMemoryDo(String name, @TempDir Path folder) throws InterruptedException {
        Variant variant = Variant.named(name);
        Solver solver = Solver.of(variant).withMaxMen(3);
        Tablebase memory = solver.solve().tablebase();
        Random random = new Random(1);
        int changed = 0;
        try (Tablebase file = solver.solveTo(folder.resolve("table")).tablebase()) {
            Game game = Game.from(variant.position(0b1010_0001, 0b0101_0010 << 8, Side.WHITE, 0, 0));
            while (game.plies() < 40 && !game.isOver()) {
                assertEquals(memory.moves(game), file.moves(game), game::toString);
                changed += memory.moves(game).equals(memory.moves(game.position())) ? 0 : 1;
                game = dawdle(memory, game, random);
            }
        }
        assertTrue(changed > 0);
    }

    /** Plays games side by side on one tablebase, and returns how often their history changed a rating. */
    static int assertRatedExactly(String rulesFile, int games) {
        Variant variant = Variant.parse(rulesFile);
        Tablebase table = Tablebase.of(variant);
        NaiveRules rules = new NaiveRules(rulesFile);
        NaiveSolver naive = new NaiveSolver(rules, List.of(rules.start()));
        return IntStream.range(0, games)
                .parallel()
                .map(seed -> play(rules, naive, table, new Random(rulesFile.hashCode() * 31L + seed * 7919L)))
                .sum();
    }

    /** The game dawdles, and now and then a move is taken back or goes unrated. */
    private static int play(NaiveRules rules, NaiveSolver naive, Tablebase table, Random random) {
        Game game = Game.of(table.variant());
        int changed = 0;
        for (int step = 0; step < 60 && !game.isOver(); step++) {
            game = game.plies() > 0 && random.nextInt(12) == 0 ? game.undo() : dawdle(table, game, random);
            if (random.nextInt(4) > 0 || game.isOver()) {
                assertRatings(rules, naive, table, game);
                changed += game.isOver() || table.moves(game).equals(table.moves(game.position())) ? 0 : 1;
            }
        }
        return changed;
    }

    private static void assertRatings(NaiveRules rules, NaiveSolver naive, Tablebase table, Game game) {
        Map<Turn, Integer> seen = new HashMap<>(Map.of(turn(game.start()), 1));
        for (Game past = game; past.plies() > 0; past = past.undo()) {
            seen.merge(turn(past.position()), 1, Integer::sum);
        }
        boolean limited = rules.plyLimit().isPresent();
        int pliesLeft = rules.plyLimit().orElse(Integer.MAX_VALUE) - game.plies();
        List<Turn> twice = seen.keySet().stream()
                .filter(turn -> !limited && seen.get(turn) > 1)
                .toList();
        ToIntFunction<Turn> plies = twice.isEmpty() ? turn -> naive.plies(turn.state()) : naive.pliesIfDrawn(twice);
        Turn now = turn(game.position());
        Map<String, String> expected = new HashMap<>();
        if (limited ? pliesLeft > 0 : seen.get(now) < 3) {
            rules.moves(now.state()).forEach((move, next) -> {
                int distance = NaiveSolver.onePlyEarlier(
                        plies.applyAsInt(new Turn(next, now.mover().opponent())));
                expected.put(move, NaiveSolver.code(distance > pliesLeft ? NaiveSolver.DRAW : distance));
            });
        }
        Map<String, String> actual = new HashMap<>();
        List<RatedMove> ratings = table.moves(game);
        ratings.forEach(rated -> actual.put(rated.move().toString(), code(rated.value())));
        assertEquals(expected, actual, game::toString);
        assertEquals(expected.isEmpty(), game.isOver(), game::toString);
        Value ended = naive.plies(now.state()) == 0 ? Value.loss(0) : Value.DRAW;
        assertEquals(
                ratings.stream()
                        .map(RatedMove::value)
                        .max(Comparator.naturalOrder())
                        .orElse(ended),
                table.probe(game),
                game::toString);
    }

    private static Turn turn(Position position) {
        return new Turn(NaiveState.of(position), position.turn());
    }

    /** Puts off the end, and prefers to go back to positions that somebody wins. */
    private static Game dawdle(Tablebase table, Game game, Random random) {
        List<Game> next =
                new ArrayList<>(game.position().moves().stream().map(game::play).toList());
        Collections.shuffle(next, random);
        return Collections.max(
                next,
                Comparator.comparingInt(after -> after.isOver()
                        ? 0
                        : after.occurrences(after.position())
                                + (table.probe(after.position()).equals(Value.DRAW) ? 0 : 2)));
    }
}
