package dev.morris.tablebase;

import static dev.morris.oracle.Setups.played;
import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.THREE;
import static dev.morris.tablebase.ValuePropertiesTest.onePlyEarlier;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.oracle.Setups;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Values asked of a game with its history, against a search of every continuation that uses no table. */
class DrawRulesTest {
    private static final int HORIZON = 6;

    @Test
    void aWinStandsOnTheHundredthPlyAndIsADrawAfterIt() {
        Tablebase three = Tablebase.of(THREE);
        Game game = played(THREE, "a3 a1 a2 b1 b3 c2 " + "b3-c3 c2-b2 c3-b3 b2-c2 ".repeat(23) + "b3-c3");
        assertEquals(Value.win(1), three.probe(game));
        assertEquals("c2-c1", three.bestMove(game).orElseThrow().move().toString());
        Game drawn = game.play("c2-b2");
        assertEquals(Value.DRAW, three.probe(drawn));
        assertEquals(List.of(), three.moves(drawn));
        assertEquals(Optional.empty(), three.bestMove(drawn));
    }

    @ParameterizedTest
    @ValueSource(strings = {"three", "three-no-diagonals"})
    void everyMoveIsRatedUnderTheMoveLimit(String name) {
        Variant variant = Variant.named(name);
        Tablebase table = Tablebase.of(variant);
        Random random = new Random(1);
        int changedByTheLimit = 0;
        for (int round = 0; round < 60; round++) {
            Game game = Game.of(variant);
            for (Optional<Game> next = Optional.of(game); next.isPresent(); next = dawdle(game, random)) {
                game = next.get();
                if (game.pliesLeft().orElseThrow() <= HORIZON) {
                    assertRatedAsBySearch(table, game);
                    changedByTheLimit += table.moves(game).equals(table.moves(game.position())) ? 0 : 1;
                }
            }
        }
        assertTrue(changedByTheLimit > 10, "only " + changedByTheLimit + " cases met the limit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"five", "six", "six-ghana"})
    void everyMoveIsRatedUnderRepetition(String name) {
        Variant variant = Variant.named(name);
        Tablebase table = Tablebase.of(variant);
        Random random = new Random(2);
        int changedByHistory = 0;
        while (changedByHistory < 12) {
            Position start = Setups.afterRandomPlay(variant, 20 + random.nextInt(40), random);
            if (table.probe(start).plies().orElse(Integer.MAX_VALUE) > HORIZON) {
                continue;
            }
            Game game = Game.from(start);
            for (int ply = 0; ply < 24 && !game.isOver(); ply++) {
                game = repeat(game, random);
                if (!table.moves(game).equals(table.moves(game.position())) || random.nextInt(40) == 0) {
                    assertRatedAsBySearch(table, game);
                    changedByHistory += table.probe(game).equals(table.probe(game.position())) ? 0 : 1;
                }
            }
        }
    }

    @Test
    void theWinnerDoesNotWalkIntoAThirdRepetitionWhileAnotherMoveWins() {
        Tablebase six = Tablebase.of(SIX);
        Game game = played(
                Game.from(SIX.position(".W./B.W/.B.W/..B/..W b 0 0")), "b4-c4 c5-a5 c4-b4 a5-c5 b4-c4 c5-a5 c4-b4");
        Move quickest = six.bestMove(game.position()).orElseThrow().move();
        assertEquals(
                Result.Reason.REPETITION,
                game.play(quickest).result().orElseThrow().reason());
        int detour = six.probe(game).plies().orElseThrow();
        assertTrue(detour > six.probe(game.position()).plies().orElseThrow());
        Game finished = game;
        while (!finished.isOver()) {
            finished = finished.play(six.bestMove(finished).orElseThrow().move());
        }
        assertEquals(
                Optional.of(game.position().turn()),
                finished.result().orElseThrow().winner());
        assertEquals(detour, finished.plies() - game.plies());
    }

    /** The search sees the wins and losses within its horizon; it calls the rest a draw. */
    private static void assertRatedAsBySearch(Tablebase table, Game game) {
        List<RatedMove> moves = table.moves(game);
        assertEquals(game.isOver() ? 0 : game.position().moves().size(), moves.size(), game::toString);
        for (RatedMove rated : moves) {
            Value searched = onePlyEarlier(search(game.play(rated.move()), HORIZON - 1));
            boolean beyond = game.pliesLeft().isEmpty() && rated.value().plies().orElse(0) > HORIZON;
            assertEquals(searched, beyond ? Value.DRAW : rated.value(), () -> game + " " + rated);
        }
        List<Value> values = moves.stream().map(RatedMove::value).toList();
        assertEquals(values.stream().sorted(Comparator.reverseOrder()).toList(), values);
        assertEquals(moves.stream().findFirst(), table.bestMove(game));
        assertEquals(values.isEmpty() ? search(game, 0) : values.get(0), table.probe(game), game::toString);
    }

    private static Value search(Game game, int depth) {
        if (game.position().isOver()) {
            return Value.loss(0);
        }
        if (depth == 0 || game.isOver()) {
            return Value.DRAW;
        }
        return game.position().moves().stream()
                .map(move -> onePlyEarlier(search(game.play(move), depth - 1)))
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** A random move that wins nothing, while there is one. */
    private static Optional<Game> dawdle(Game game, Random random) {
        return game.isOver()
                ? Optional.empty()
                : shuffled(game, random).stream()
                        .filter(next -> !next.position().isOver())
                        .findFirst();
    }

    /** Goes back to an earlier position where it can without ending the game. */
    private static Game repeat(Game game, Random random) {
        return Collections.max(shuffled(game, random), Comparator.comparingInt(DrawRulesTest::appeal));
    }

    private static int appeal(Game next) {
        boolean takes = next.moves().get(next.plies() - 1).capture().isPresent();
        return next.isOver() || takes ? 0 : next.occurrences(next.position());
    }

    private static List<Game> shuffled(Game game, Random random) {
        List<Game> next =
                new ArrayList<>(game.position().moves().stream().map(game::play).toList());
        Collections.shuffle(next, random);
        return next;
    }
}
