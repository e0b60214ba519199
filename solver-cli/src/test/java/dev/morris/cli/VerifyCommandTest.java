package dev.morris.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.analysis.Claim;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code morris verify} on claims: what it shows, its exit codes, and which table it reads. */
class VerifyCommandTest {
    private static Run allClaims;

    @TempDir
    Path folder;

    static List<?> claims(Run run) {
        return (List<?>) run.json().get("claims");
    }

    @Test
    void centreWinShowsTheOpeningsTheDefenceTheSizeAndTheBan() {
        String out = Run.of("verify", "Center Win").assertDone().out();
        assertTrue(out.startsWith("centre-win: TRUE\n"), out);
        assertTrue(out.contains("2   loss 8----win 9-----loss 8"), out);
        assertTrue(out.contains("White wins in 9 plies (5 moves)"), out);
        assertTrue(out.contains("Black's longest defence loses in 9 plies:\n1. b2 "), out);
        assertTrue(out.contains("The proof has "), out);
        assertTrue(out.contains("turns White's win in 9 plies into a draw."), out);
    }

    @Test
    void aFalseClaimExitsWithOneAndDrawsItsCounterexample() {
        Run run = Run.of("verify", "must-block");
        assertEquals(1, run.code());
        assertTrue(run.out().startsWith("must-block: FALSE\n"), run.out());
        assertTrue(run.out().contains("| \\ | / |"), run.out());
        assertEquals("", run.err());
    }

    @Test
    void allClaimsAreSettledInASmallHeapAsThePageOfClaimsSays() throws IOException, InterruptedException {
        Run run = allClaims();
        String page = Files.readString(Path.of("..", "docs", "analysis.md"), UTF_8);
        List<?> verdicts = claims(run.assertDone());
        assertEquals(Claim.all().size(), verdicts.size());
        for (Object each : verdicts) {
            Map<?, ?> verdict = (Map<?, ?>) each;
            String row =
                    "| `" + verdict.get("id") + "` | " + verdict.get("claim") + " | " + verdict.get("holds") + " |";
            assertTrue(page.contains(row), "analysis.md lacks " + row);
            assertFalse(((List<?>) verdict.get("evidence")).isEmpty());
        }
    }

    @Test
    void aGivenTableIsReadAndOneForOtherRulesIsRefused() {
        String table = folder.resolve("three.morris").toString();
        Run.of("solve", "three", "--out", table).assertDone();
        assertEquals(Run.of("verify", "move-limit"), Run.of("verify", "move-limit", "--table", table));
        Run.of("verify", "six-draw", "--table", table).assertRefused(3, "three.morris", "six");
        Run.of("verify", "move-limit", "--table", table + "x").assertRefused(3, "three.morrisx");
    }

    @Test
    void aPartialTableCannotSettleAClaim() {
        String table = folder.resolve("six.morris").toString();
        Run.of("solve", "six", "--max-men", "3", "--out", table).assertDone();
        Run.of("verify", "six-draw", "--table", table).assertRefused(3, "solve");
    }

    @Test
    void badUsageNamesTheCause() {
        Run.of("verify", "centre-wni").assertRefused(2, "did you mean centre-win?");
        Run.of("verify", "six-draw", "--proof", "p.json").assertRefused(2, "only centre-win");
        Run.of("verify", "--check", "p.json", "--proof", "q.json").assertRefused(2, "leave out --proof");
        Run.of("verify", "centre-win", "--proof", folder.toString()).assertRefused(2, "cannot write");
        Run.of("verify", "--check", folder.resolve("none").toString()).assertRefused(2, "no such file");
    }

    /** Settling every claim takes seconds, so the tests that need it share one run: in a small heap, and in Turkish. */
    static synchronized Run allClaims() throws IOException, InterruptedException {
        if (allClaims == null) {
            allClaims = Run.finish(Run.process(List.of("-Xmx64m", "-Duser.language=tr"), "verify", "--json")
                    .start());
        }
        return allClaims;
    }
}
