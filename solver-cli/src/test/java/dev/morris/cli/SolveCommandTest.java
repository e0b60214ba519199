package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    @TempDir
    Path folder;

    @Test
    void reportsTheStartTheTimeAndTheThroughput() {
        String out = Run.of("solve", "three", "--threads", "1").assertDone().out();
        for (String words : List.of("White wins in 9 plies (5 moves)", " s on 1 thread", " a second)", "Peak memory")) {
            assertTrue(out.contains(words), out);
        }
    }

    @Test
    void jsonDescribesTheTableThatWasWritten() throws IOException {
        Path table = folder.resolve("three.morris");
        Map<String, Object> json = Run.of("solve", "three", "--out", table.toString(), "--threads", "3", "--json")
                .json();
        assertEquals(List.of("win", 9L, 3L), List.of(json.get("outcome"), json.get("plies"), json.get("threads")));
        assertEquals(Files.size(table), json.get("bytes"));
        assertFalse(((Map<?, ?>) json.get("phases")).isEmpty());
        for (String key : List.of("cellsPerSecond", "positionsPerSecond", "peakMemoryBytes")) {
            assertTrue((Long) json.get(key) > 0, key);
        }
        assertEquals(Run.of("probe", "three"), Run.of("probe", "three", "--table", table.toString()));
    }

    @Test
    void neverReplacesWhatIsNotATable() throws IOException {
        Path letter = Files.writeString(folder.resolve("letter.txt"), "Dear all");
        Run.of("solve", "three", "--out", letter.toString()).assertRefused(3, "letter.txt");
        assertEquals("Dear all", Files.readString(letter));
    }

    @Test
    void impossibleNumbersAreBadInput() {
        Run.of("solve", "three", "--threads", "0").assertRefused(2, "thread");
        Run.of("solve", "nine", "--max-men", "1").assertRefused(2, "men");
    }

    @Test
    void aPartialTableAnswersWhatItHoldsAndRefusesTheRest() {
        String table = folder.resolve("nine.morris").toString();
        assertEquals(
                false,
                Run.of("solve", "nine", "--max-men", "3", "--out", table, "--json")
                        .json()
                        .get("complete"));
        Run.of("probe", "nine", "--table", table).assertRefused(3, "solve nine");

        String positions = ".../.../.../....../.../.../... w 9 9\nWW./W../.../....../B../.B./..B w 0 0\n";
        List<Map<String, Object>> answers = Run.withInput(positions, "probe", "nine", "--batch", "-", "--table", table)
                .assertRefused(3, "line 1")
                .jsonLines();
        assertEquals(1L, answers.get(0).get("line"));
        assertEquals(1L, answers.get(1).get("plies"));
    }

    @Test
    void tooLittleMemoryIsRefusedBeforeTheWorkStarts() throws Exception {
        Path table = folder.resolve("nine.morris");
        Run.finish(Run.process(List.of("-Xmx64m"), "solve", "nine", "--out", table.toString())
                        .start())
                .assertRefused(3, "heap");
        assertFalse(Files.exists(table));
    }
}
