package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BenchCommandTest {
    @Test
    void jsonHasARowForEachVariantAndNumberOfThreads() {
        Map<String, Object> json = Run.of("bench", "three", "achi", "--threads", "1,3", "--seconds", "0", "--json")
                .json();
        Map<?, ?> environment = (Map<?, ?>) json.get("environment");
        assertEquals(List.of("morris", "java", "flags", "cpu", "cores", "os"), List.copyOf(environment.keySet()));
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
                        + "positionsPerSecond, checksum]",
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
                .skip(8)
                .map(line -> line.split(" +", -1))
                .toList();
        assertEquals(4, rows.size());
        assertEquals(List.of("rota", "2", "1.00"), List.of(rows.get(2)[0], rows.get(2)[1], rows.get(2)[9]));
        double speedUp = Double.parseDouble(rows.get(2)[3]) / Double.parseDouble(rows.get(3)[3]);
        assertEquals(speedUp, Double.parseDouble(rows.get(3)[9]), 0.01 + speedUp / 50);
    }

    @Test
    void badArgumentsAreRefusedBeforeAnyRun() {
        Run.of("bench", "six", "nine", "--seconds", "600").assertRefused(2, "too many to repeat", "--max-men");
        Run.of("bench", "--threads", "1,0").assertRefused(2, "threads, not 0");
        Run.of("bench", "--seconds", "NaN").assertRefused(2, "--seconds");
    }
}
