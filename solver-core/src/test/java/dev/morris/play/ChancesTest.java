package dev.morris.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.analysis.Positions;
import dev.morris.play.Chances.Chance;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Chances are expectimax over the modelled opponent, and the numbers beside them are exact. */
class ChancesTest {
    private static final Tablebase SIX = Tablebase.of(Variant.SIX);

    private static double estimate(Chances chances, Position position, String move) {
        return chances.find(position.move(move)).orElseThrow().estimate();
    }

    @Test
    void theExampleOfThePackageNote() {
        Position start = Variant.SIX.start();
        Chances one = Chances.of(SIX, start, 1, 0);
        Chances two = Chances.of(SIX, start, 2, Long.MAX_VALUE);
        assertEquals(new Chance(start.move("a5"), 0.5266, 15, 8), one.moves().get(0));
        assertEquals(0, estimate(one, start, "c5"));
        assertEquals(0.72, estimate(two, start, "a5"), 0.005);
        assertEquals(0.39, estimate(two, start, "c5"), 0.005);

        Lookahead model = new Lookahead(Variant.SIX, Lookahead.Sight.MODELLED);
        assertEquals(
                Map.of("draw -20", 2L, "draw -30", 5L, "loss -20", 2L, "loss -30", 6L),
                SIX.moves(start.play("a5")).stream()
                        .collect(Collectors.groupingBy(
                                reply -> reply.value().outcome() + " " + model.score(reply.position()),
                                Collectors.counting())));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "based-on = six",
                "based-on = three-no-centre",
                "based-on = three\nbanned-openings = b2 a1",
                "based-on = achi\ncaptures = yes\ndouble-mill = two\nblocked = passes",
                "based-on = five\nmen = 4\nmove-while-placing = yes\nblocked = draws"
            })
    void theyAreThoseOfAPlainExpectimaxInEveryMirrorImage(String rules) {
        Tablebase table = Tablebase.of(Variant.parse(rules));
        Random random = new Random(1);
        Position position = table.variant().start();
        int compared = 0;
        for (int ply = 0; ply < 200 && compared < 8; ply++) {
            Chances chances = Chances.of(table, position, 2, Long.MAX_VALUE);
            List<RatedMove> drawing = drawingMoves(table, position);
            assertEquals(
                    table.probe(position).equals(Value.DRAW) ? drawing.size() : 0,
                    chances.moves().size());
            for (Chance chance : chances.moves()) {
                List<RatedMove> replies = table.moves(position.play(chance.move()));
                assertEquals(replies.size(), chance.replies());
                assertEquals(
                        replies.size()
                                - drawingMoves(table, position.play(chance.move()))
                                        .size(),
                        chance.losingReplies());
                assertEquals(
                        expectimax(table, position.play(chance.move()), 2, Integer.MAX_VALUE), chance.estimate(), 1e-4);
            }
            for (int symmetry = 0; symmetry < table.variant().symmetryCount(); symmetry += 3) {
                assertEquals(
                        estimates(Chances.of(table, position, 4, 50_000)),
                        estimates(Chances.of(table, position.transform(symmetry), 4, 50_000)));
            }
            compared += chances.moves().isEmpty() ? 0 : 1;
            List<Move> moves = chances.moves().isEmpty()
                    ? position.moves()
                    : drawing.stream().map(RatedMove::move).toList();
            position =
                    moves.isEmpty() ? table.variant().start() : position.play(moves.get(random.nextInt(moves.size())));
        }
        assertTrue(compared > 0);
    }

    private static List<Double> estimates(Chances chances) {
        return chances.moves().stream().map(Chance::estimate).toList();
    }

    private static List<RatedMove> drawingMoves(Tablebase table, Position position) {
        return table.moves(position).stream()
                .filter(move -> move.value().equals(Value.DRAW))
                .toList();
    }

    private static double expectimax(Tablebase table, Position trap, int moves, int pliesLeft) {
        Lookahead model = new Lookahead(table.variant(), Lookahead.Sight.MODELLED);
        List<RatedMove> replies = table.moves(trap);
        int[] scores = replies.stream()
                .mapToInt(reply -> model.score(reply.position()))
                .toArray();
        int best = IntStream.of(scores).max().orElse(0);
        double[] weights = IntStream.of(scores)
                .mapToDouble(score -> Math.exp(Math.max(score - best, -100) / 15.0))
                .toArray();
        double chance = 0;
        for (int i = 0; i < weights.length; i++) {
            double likelihood = weights[i] / DoubleStream.of(weights).sum();
            if (replies.get(i).value().outcome() == Outcome.LOSS) {
                int winEnds = 2 + table.probe(replies.get(i).position()).plies().orElseThrow();
                chance += winEnds <= pliesLeft ? likelihood : 0;
            } else if (moves > 1 && likelihood >= 0.02) {
                chance += likelihood
                        * drawingMoves(table, replies.get(i).position()).stream()
                                .mapToDouble(ours -> expectimax(table, ours.position(), moves - 1, pliesLeft - 2))
                                .max()
                                .orElse(0);
            }
        }
        return chance;
    }

    @Test
    void theBudgetAndAnInterruptShortenTheHorizonAndNothingElse() {
        Position start = Variant.SIX.start();
        List<Chance> shortest = Chances.of(SIX, start, 1, Long.MAX_VALUE).moves();
        assertEquals(1, Chances.of(SIX, start, 9, 0).horizon());
        assertEquals(shortest, Chances.of(SIX, start, 9, 1000).moves());
        Thread.currentThread().interrupt();
        Chances stopped = Chances.of(SIX, start, 100, Long.MAX_VALUE);
        assertTrue(Thread.interrupted());
        assertEquals(shortest, stopped.moves());
        assertThrows(InvalidInputException.class, () -> Chances.of(SIX, start, 0, 1));
    }

    @Test
    void aPartialTableGivesTheSameChancesWhereItHoldsThePosition() throws InterruptedException {
        Tablebase endings = Solver.of(Variant.SIX).withMaxMen(4).solve().tablebase();
        Position drawn = Positions.held(endings, men -> men.white() == 4 && men.black() == 4)
                .shuffled(1)
                .filter(position -> !position.isOver() && SIX.probe(position).equals(Value.DRAW))
                .findFirst()
                .orElseThrow();
        assertEquals(Chances.of(SIX, drawn).moves(), Chances.of(endings, drawn).moves());
        assertThrows(TableException.class, () -> Chances.of(endings, Variant.SIX.start()));
    }

    @Test
    void aTrapThatTheMoveLimitCutsOffIsNone() {
        Variant brief = Variant.SIX.toBuilder().moveLimit(3).build();
        Chances chances = Chances.of(Tablebase.of(brief), Game.of(brief));
        assertEquals(16, chances.moves().size());
        assertTrue(chances.moves().stream().allMatch(chance -> chance.estimate() == 0 && chance.losingReplies() == 0));
    }

    @Test
    void underAMoveLimitOnlyTheWinsThatEndInTimeCount() {
        Set<Double> seen = new HashSet<>();
        for (int limit = 2; limit <= 16; limit++) {
            Variant limited =
                    Variant.THREE_NO_CENTRE.toBuilder().moveLimit(limit).build();
            Tablebase table = Tablebase.of(limited);
            for (Game game : List.of(Game.of(limited), Game.of(limited).play("a1"))) {
                int pliesLeft = game.pliesLeft(Result.Reason.MOVE_LIMIT).orElseThrow();
                Chances chances = Chances.of(table, game, 2, Long.MAX_VALUE);
                for (RatedMove move : drawingMoves(table, game.position())) {
                    double estimate = chances.find(move.move()).orElseThrow().estimate();
                    assertEquals(expectimax(table, move.position(), 2, pliesLeft), estimate, 1e-4);
                    seen.add(estimate);
                }
            }
        }
        assertTrue(seen.size() > 4, "the limit must matter");
    }
}
