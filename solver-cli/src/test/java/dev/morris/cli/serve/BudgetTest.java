package dev.morris.cli.serve;

import static dev.morris.cli.serve.Client.assertRefused;
import static dev.morris.cli.serve.Client.each;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** The limits on a request's time, and on the size and number of solves. */
class BudgetTest {
    private static final String SPENT = "that the server gives one request";

    @Test
    void stopsEachLongJobWhenItsTimeIsUpAndStillAnswersShortOnes() throws Exception {
        try (Server server = Client.start(new Tables(Client.finder()), Duration.ZERO)) {
            Client client = Client.of(server);
            assertRefused(503, SPENT, client.get("api/review", "variant", "six", "moves", "a5 b4"));
            assertRefused(503, SPENT, client.post("api/review?variant=six", "a5 b4"));
            assertRefused(503, SPENT, client.post("api/games?variant=six", "a5 b4"));
            assertRefused(503, SPENT, client.get("api/puzzles", "variant", "six"));
            assertRefused(503, SPENT, client.get("api/probe", "variant", "five", "rules", "banned-placements=a1"));
            assertEquals("draw", client.api("probe", "variant", "six").get("outcome"));
            String[] easy = {"variant", "three", "rules", "blocked=draws", "moves", "a1 a2 b1 b2", "level", "easy"};
            assertEquals("c1", client.api("choose", easy).get("move"));
        }
    }

    @Test
    void refusesToSolvePastItsSizeAndSaysSo() throws Exception {
        try (Server server = Client.start(new Tables(Client.finder(), 1000, new Solves(Tablebase::of)), Budget.USUAL)) {
            Client client = Client.of(server);
            String[] rules = {"variant", "six", "rules", "blocked=draws\njumps=yes"};
            assertRefused(404, "the server solves at most 1,000", client.get("api/probe", rules));
            assertEquals(List.of(false), each(client.api("variants", rules).get("variants"), "hasValues"));
            assertEquals(
                    16, each(client.api("game", rules).get("moves"), "move").size());
        }
    }

    @Test
    void playsOnWithoutValuesDuringASolveAndSaysWhyItFailed() throws Exception {
        CompletableFuture<Tablebase> never = new CompletableFuture<>();
        Solves solves =
                new Solves((variant, progress) -> variant.menPerSide() == 7 ? never.join() : Tablebase.of(variant));
        try (Server server = Client.start(new Tables(Client.finder(), 1 << 27, solves), Duration.ZERO)) {
            Client client = Client.of(server);
            String slow = "based-on=seven\njumps=yes";
            assertEquals(true, client.api("solve", "rules", slow).get("solving"));
            assertNull(client.api("game", "rules", slow, "wait", "no").get("outcome"));
            assertNotNull(client.api("choose", "rules", slow, "wait", "no", "level", "3")
                    .get("move"));

            String small = "based-on=rota\nbanned-placements=d7";
            assertNull(awaitSolve(client, small).get("problem"));
            assertNotNull(client.api("game", "rules", small, "wait", "no").get("outcome"));

            never.completeExceptionally(new OutOfMemoryError());
            assertEquals(
                    "the server ran out of memory", awaitSolve(client, slow).get("problem"));
        }
    }

    private static Map<String, Object> awaitSolve(Client client, String rules) {
        return assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            Map<String, Object> answer;
            do {
                answer = client.api("solve", "rules", rules);
            } while (answer.get("solving").equals(true));
            return answer;
        });
    }

    @Test
    void aLongSolveRunsOnceAndKeepsNoSmallOneWaiting() {
        CompletableFuture<Tablebase> finish = new CompletableFuture<>();
        AtomicInteger runs = new AtomicInteger();
        try (Solves solves = new Solves((variant, progress) -> {
            runs.incrementAndGet();
            return variant.equals(Variant.SEVEN) ? finish.join() : Tablebase.of(variant);
        })) {
            assertEquals(Optional.empty(), solves.await(Variant.SEVEN, Duration.ZERO));
            assertTrue(solves.await(Variant.THREE, Budget.USUAL).isPresent());
            assertEquals(Optional.empty(), solves.await(Variant.SEVEN, Duration.ofMillis(200)));
            assertEquals(2, runs.get());
            finish.complete(Tablebase.of(Variant.THREE));
            assertTrue(solves.await(Variant.SEVEN, Budget.USUAL).isPresent());
        }
    }
}
