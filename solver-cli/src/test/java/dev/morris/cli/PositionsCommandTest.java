package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code morris positions}: its two formats, its samples and its refusals. */
class PositionsCommandTest {
    private static final String COLUMNS = "position,turn,white,black,whiteHand,blackHand,outcome,plies,moves,"
            + "winningMoves,drawingMoves,losingMoves,best,zugzwang,weight";

    @Test
    void csvHasAHeaderAndARowForEachPosition() {
        List<String> lines =
                Run.of("positions", "three").assertDone().out().lines().toList();
        assertEquals(List.of(COLUMNS, ".../.../... w 3 3,white,0,0,3,3,win,9,9,1,4,4,b2,false,1"), lines.subList(0, 2));
        assertEquals(5391, lines.stream().distinct().count());
        assertEquals(new Run(0, "5390\n", ""), Run.of("positions", "three", "--count"));
        assertEquals(new Run(0, COLUMNS + "\n", ""), Run.of("positions", "three", "--where", "white=4"));
    }

    @Test
    void jsonLinesHaveTheSameKeysAndCellsInTheSameOrder() {
        List<String> csv = Run.of("positions", "picaria", "--canonical", "--points")
                .out()
                .lines()
                .toList();
        List<Map<String, Object>> rows = Run.of("positions", "picaria", "--canonical", "--points", "--format", "jsonl")
                .jsonLines();
        assertEquals(csv.get(0), String.join(",", rows.get(0).keySet()));
        assertEquals(
                csv.subList(1, csv.size()),
                rows.stream()
                        .map(row -> row.values().stream()
                                .map(cell -> Objects.toString(cell, ""))
                                .collect(Collectors.joining(",")))
                        .toList());
        assertEquals(
                76_495, rows.stream().mapToLong(row -> (Long) row.get("weight")).sum());
        assertEquals(false, rows.get(0).get("zugzwang"));
        assertEquals(".", rows.get(0).get("c3"));
    }

    @Test
    void theSeedFixesASample() {
        Run sample =
                Run.of("positions", "three", "--sample", "10", "--seed", "5").assertDone();
        assertEquals(11, sample.out().lines().distinct().count());
        assertEquals(sample, Run.of("positions", "three", "--sample", "10", "--seed", "5"));
        assertNotEquals(sample, Run.of("positions", "three", "--sample", "10", "--seed", "6"));
    }

    @Test
    void aLargeVariantIsSampledFromItsTableAndSaysSo(@TempDir Path folder) {
        String table = folder.resolve("nine.morris").toString();
        Run.of("solve", "nine", "--max-men", "3", "--out", table).assertDone();
        Run run = Run.of("positions", "nine", "--table", table, "--sample", "7", "--where", "outcome=loss")
                .assertDone();
        assertEquals(
                7,
                run.out()
                        .lines()
                        .filter(line -> line.contains(",3,3,0,0,loss,"))
                        .count());
        assertTrue(run.err().startsWith("Sampling the 1 sector that the table holds"), run.err());
        Run.of("positions", "nine", "--table", table).assertRefused(2, "--sample");
    }

    @Test
    void badInputPrintsNoRow() {
        assertEquals(
                "",
                Run.of("positions", "three", "--where", "zugswang=true")
                        .assertRefused(2, "did you mean zugzwang?")
                        .out());
        Run.of("positions", "three", "--where", "\u001b[2J=1").assertRefused(2, "did you mean");
        Run.of("positions", "three", "--sample", "-1").assertRefused(2, "-1 rows");
        Run.of("positions", "three", "--format", "xml").assertRefused(2, "--format");
    }
}
