package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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
        assertEquals(
                List.of(7L, 0L, 812L), List.of(json.get("sectors"), json.get("resumedSectors"), json.get("cells")));
        // The ways to put 0+0, 1+0, 1+1, 2+1, 2+2, 3+2 and 3+3 men on nine points.
        assertEquals(1L + 9 + 72 + 252 + 756 + 1260 + 1680, json.get("positions"));

        // Each time is cut to a whole millisecond.
        double seconds = (Double) json.get("seconds");
        Map<?, ?> phases = (Map<?, ?>) json.get("phases");
        assertEquals(List.of("prepare", "sliding", "placing", "compress", "write"), List.copyOf(phases.keySet()));
        assertEquals(
                seconds,
                phases.values().stream().mapToDouble(time -> (Double) time).sum(),
                0.005);
        for (String work : List.of("cells", "positions")) {
            double implied = (Long) json.get(work) / (double) (Long) json.get(work + "PerSecond");
            assertEquals(seconds, implied, 0.001 + seconds * seconds / 800, work);
        }
        long peak = (Long) json.get("peakMemoryBytes");
        assertTrue(peak > 10_000_000 && peak < Runtime.getRuntime().maxMemory() + 1_000_000_000, peak + " bytes");
        assertEquals(Run.of("probe", "three"), Run.of("probe", "three", "--table", table.toString()));
    }

    @Test
    void neverReplacesWhatIsNotATable() throws IOException {
        Path letter = Files.writeString(folder.resolve("letter.txt"), "Dear all");
        Run.of("solve", "three", "--out", letter.toString()).assertRefused(3, "letter.txt");
        assertEquals("Dear all", Files.readString(letter));
    }

    @Test
    void solvingOverADamagedTableSaysSo() throws IOException {
        Path table = folder.resolve("three.morris");
        Run.of("solve", "three", "--out", table.toString()).assertDone();
        byte[] sound = Files.readAllBytes(table);
        Files.write(table, Arrays.copyOf(sound, sound.length - 1));
        String err =
                Run.of("solve", "three", "--out", table.toString()).assertDone().err();
        assertTrue(err.startsWith("morris: table " + table + " is "), err);
        assertArrayEquals(sound, Files.readAllBytes(table));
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
        Run.of("probe", "nine", "--table", table).assertRefused(3, "run: morris solve nine --out " + table);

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
                .assertRefused(3, "heap", "JAVA_OPTS=-Xmx4g");
        assertFalse(Files.exists(table));
    }

    @Test
    void theStartIsValuedForTheSideThatBegins() {
        assertTrue(Run.of("solve", "three", "--rule", "start=.../.../... b 3 3")
                .out()
                .contains("Black wins in 9 plies"));
    }
}
