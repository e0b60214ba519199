package dev.morris.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchCommandTest {
    @Test
    void jsonHasARowForEachVariantAndNumberOfThreads() {
        Map<String, Object> json = Run.of("bench", "three", "achi", "--threads", "1,3", "--seconds", "0", "--json")
                .json();
        Map<?, ?> environment = (Map<?, ?>) json.get("environment");
        assertEquals(
                List.of("morris", "java", "flags", "cpu", "cores", "os", "collector", "maxHeapBytes"),
                List.copyOf(environment.keySet()));
        assertEquals((long) Runtime.getRuntime().availableProcessors(), environment.get("cores"));

        List<?> results = (List<?>) json.get("results");
        assertEquals(List.of("three", "three", "achi", "achi"), column(results, "variant"));
        assertEquals(List.of(1L, 3L, 1L, 3L), column(results, "threads"));
        assertEquals(List.of(3L, 3L, 3L, 3L), column(results, "runs"));
        List<?> checksums = column(results, "checksum");
        assertEquals(checksums.get(0), checksums.get(1));
        assertNotEquals(checksums.get(1), checksums.get(2));

        Map<?, ?> first = (Map<?, ?>) results.get(0);
        assertEquals(
                "[variant, threads, runs, medianSeconds, minSeconds, maxSeconds, cpuSeconds, cellsPerSecond, "
                        + "positionsPerSecond, checksum, samples, warmupSeconds, lowSeconds, highSeconds, warning, baseline]",
                first.keySet().toString());
        double median = (Double) first.get("medianSeconds");
        assertTrue((Double) first.get("minSeconds") <= median && median <= (Double) first.get("maxSeconds"));
        assertEquals(Math.round(812 / median), first.get("cellsPerSecond"));
    }

    private static List<?> column(List<?> rows, String key) {
        return rows.stream().map(row -> ((Map<?, ?>) row).get(key)).toList();
    }

    @Test
    void textComparesEachRowWithItsVariantsFirst() {
        List<String[]> rows = Run.of("bench", "three", "rota", "--threads", "2,1", "--seconds", "0")
                .assertDone()
                .out()
                .lines()
                .skip(9)
                .takeWhile(line -> !line.isEmpty())
                .map(line -> line.split(" +", -1))
                .toList();
        assertEquals(4, rows.size());
        assertEquals(List.of("rota", "2", "1.00"), List.of(rows.get(2)[0], rows.get(2)[1], rows.get(2)[9]));
        double speedUp = Double.parseDouble(rows.get(2)[3]) / Double.parseDouble(rows.get(3)[3]);
        assertEquals(speedUp, Double.parseDouble(rows.get(3)[9]), 0.01 + speedUp / 50);
    }

    @Test
    void aBaselineGivesARatioAndSaysWhatDiffers(@TempDir Path folder) throws IOException {
        String earlier =
                Run.of("bench", "three", "--threads=1", "--seconds=0", "--json").out();
        Path slow = Files.writeString(
                folder.resolve("slow"),
                earlier.replaceAll("Seconds\":[^,]+", "Seconds\":100").replace("\"os\":\"", "\"os\":\"x"),
                UTF_16);
        Run run = Run.of("bench", "three", "achi", "--threads=1", "--seconds=0", "--baseline=" + slow)
                .assertDone();
        assertTrue(
                run.out().contains("three on 1 thread takes 0.00 of the baseline's time (0.00 to 0.00): faster."),
                run.out());
        assertTrue(run.out().contains("too few runs"), run.out());
        assertTrue(run.err().contains("differs in: os\n") && run.err().contains("has none"), run.err());
        Run.withInput("{}", "bench", "--baseline", "-").assertRefused(2, "morris bench --json");
    }

    @Test
    void theReportsOfEachReleaseServeAsBaselines() {
        for (String name : List.of("bench-v1.json", "bench-v2.json")) {
            Run run = Run.of(
                            "bench",
                            "three",
                            "--threads=1",
                            "--seconds=0",
                            "--baseline=src/test/resources/fixtures/" + name)
                    .assertDone();
            assertTrue(run.out().contains("of the baseline's time"), run.out());
        }
    }

    @Test
    void badArgumentsAreRefusedBeforeAnyRun() {
        Run.of("bench", "six", "nine", "--seconds", "600").assertRefused(2, "too many to repeat", "--max-men");
        Run.of("bench", "--threads", "1,0").assertRefused(2, "threads, not 0");
        Run.of("bench", "--seconds", "NaN").assertRefused(2, "--seconds");
    }
}
