package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code morris stats}, by enumeration and by sector. */
class StatsCommandTest {
    @TempDir
    Path folder;

    @Test
    void jsonHasTheCountsOfTheContract() {
        Map<String, Object> json =
                Run.of("stats", "achi", "--json").assertDone().json();
        Run.parse("""
                {"reachable": 5716, "placing": 5010, "wins": 3527, "draws": 0, "losses": 2189, "blocked": 12,
                 "byPlies": [1016, 2390, 532, 488, 328, 374, 232, 224, 76, 46, 5, 5]}""").forEach((key, expected) -> assertEquals(expected, json.get(key), key));
    }

    @Test
    void sixGetsItsHistogramAndLongestWinInASmallHeap() throws IOException, InterruptedException {
        Run run = Run.finish(Run.process(List.of("-Xmx64m", "-Duser.language=de"), "stats", "six")
                .start());
        List<String> lines = run.assertDone()
                .out()
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .toList();
        List<String> expected = List.of(
                "Six Men's Morris: 42,372,745 reachable positions",
                "draws 3,459,385 8.2%",
                "7 3,734,724 " + "#".repeat(50),
                "119 32 #",
                "White wins in 119 plies (60 moves)");
        assertTrue(lines.containsAll(expected), run.out());
    }

    @Test
    void nineIsListedBySectorOverAllArrangements() {
        String table = folder.resolve("nine.morris").toString();
        Run.of("stats", "nine").assertRefused(3, "solve nine");
        Run.of("solve", "nine", "--max-men", "3", "--out", table).assertDone();
        String out = Run.of("stats", "nine", "--table", table).assertDone().out();
        assertTrue(out.contains("1 sector of a partial table") && out.contains("over all arrangements"), out);
        assertTrue(out.replaceAll(" +", " ").endsWith("longest_loss\n 3 3 0 0 2232160 4112 455648 25 26\n"), out);
        assertEquals(
                Run.parse("""
                        {"variant": "nine", "over": "all arrangements", "complete": false, "sectors": [
                         {"mover": 3, "waiter": 3, "mover_hand": 0, "waiter_hand": 0, "wins": 2232160, "draws": 4112,
                          "losses": 455648, "longest_win": 25, "longest_loss": 26}]}"""),
                Run.of("stats", "nine", "--table", table, "--json").assertDone().json());
    }
}
