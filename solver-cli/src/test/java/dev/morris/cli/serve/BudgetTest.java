package dev.morris.cli.serve;

import static dev.morris.cli.serve.Client.assertRefused;
import static dev.morris.cli.serve.Client.each;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The limits on a request's time, and on the size and number of solves. */
class BudgetTest {
    private static final String SPENT = "that the server gives one request";

    private static Variant threeWithLimit(int moves) {
        return Variant.THREE.toBuilder().moveLimit(moves).build();
    }

    private static Tablebase solve(OnDemandSolver solver, Variant variant) {
        return solver.table(variant, new Budget(Budget.USUAL)).orElseThrow();
    }

    @Test
    void stopsEachLongJobWhenItsTimeIsUpAndStillAnswersShortOnes() throws Exception {
        try (Server server = Client.start(new OnDemandSolver(), Duration.ZERO)) {
            Client client = Client.of(server);
            assertRefused(503, SPENT, client.get("api/review", "variant", "six", "moves", "a5 b4"));
            assertRefused(503, SPENT, client.post("api/review?variant=six", "a5 b4"));
            assertRefused(503, SPENT, client.post("api/games?variant=six", "a5 b4"));
            assertRefused(503, SPENT, client.get("api/puzzles", "variant", "six"));
            assertRefused(503, SPENT, client.get("api/probe", "variant", "six", "rules", "blocked=draws"));
            assertEquals("draw", client.api("probe", "variant", "six").get("outcome"));
            String[] easy = {"variant", "three", "rules", "blocked=draws", "moves", "a1 a2 b1 b2", "level", "easy"};
            assertEquals("c1", client.api("choose", easy).get("move"));
        }
    }

    @Test
    void solvesAgainAfterASolveWasStopped() {
        OnDemandSolver solver = new OnDemandSolver();
        assertThrows(Budget.Exceeded.class, () -> solver.table(threeWithLimit(9), new Budget(Duration.ZERO)));
        assertTrue(solve(solver, threeWithLimit(9)).isComplete());
    }

    @Test
    void refusesToSolvePastItsSizeAndSaysSo() throws Exception {
        try (Server server = Client.start(new OnDemandSolver(1000), Budget.USUAL)) {
            Client client = Client.of(server);
            String[] rules = {"variant", "six", "rules", "blocked=draws"};
            assertRefused(404, "the server solves at most 1,000", client.get("api/probe", rules));
            assertEquals(List.of(false), each(client.api("variants", rules).get("variants"), "hasValues"));
            assertEquals(
                    16, each(client.api("game", rules).get("moves"), "move").size());
        }
    }

    @Test
    void dropsTheValuesUsedLongestAgoWhenMemoryIsFull() {
        OnDemandSolver solver =
                new OnDemandSolver(2 * Solver.of(threeWithLimit(1)).cells());
        Tablebase first = solve(solver, threeWithLimit(1));
        Tablebase second = solve(solver, threeWithLimit(2));
        assertSame(first, solve(solver, threeWithLimit(1)));
        solve(solver, threeWithLimit(3));
        assertSame(first, solve(solver, threeWithLimit(1)));
        assertNotSame(second, solve(solver, threeWithLimit(2)));
    }

    @Test
    void solvesOnceForRequestsThatComeTogether() {
        OnDemandSolver solver = new OnDemandSolver();
        Variant variant = Variant.FIVE.toBuilder().men(4).build();
        assertEquals(
                1,
                IntStream.range(0, 8)
                        .parallel()
                        .mapToObj(request -> solve(solver, variant))
                        .distinct()
                        .count());
    }
}
