package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Variant;
import dev.morris.tablebase.SectorSummary;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that are killed, run out of disk or compete for one table lose nothing that was finished. */
@Timeout(300)
class InterruptedSolveTest {
    private static List<SectorSummary> undisturbed;

    private Path table;
    private String[] solve;

    @BeforeAll
    static void solveUndisturbed() throws InterruptedException {
        try (Tablebase tablebase = Solver.of(Variant.NINE).withMaxMen(4).solve().tablebase()) {
            undisturbed = tablebase.sectors();
        }
    }

    @BeforeEach
    void chooseTable(@TempDir Path folder) {
        table = folder.resolve("nine.morris");
        solve = new String[] {"solve", "nine", "--max-men", "4", "--threads", "1", "--json", "--out", table.toString()};
    }

    @Test
    void aKilledSolveResumesFromItsLastFinishedSector() throws Exception {
        // Without the optimising compiler, the sectors after the first take long enough to be caught in the middle.
        Process process = Run.process(List.of("-XX:TieredStopAtLevel=1"), solve).start();
        try {
            while (process.isAlive() && storedSectors().isEmpty()) {
                Thread.sleep(2);
            }
        } finally {
            process.destroyForcibly().waitFor();
        }
        int finished = storedSectors().size();
        assertTrue(finished > 0 && finished < undisturbed.size(), "killed after " + finished + " sectors");

        assertEquals((long) finished, Run.of(solve).assertDone().json().get("resumedSectors"));
        assertTableIsRight();
    }

    @Test
    void twoSolvesOnOnePathDoNotHarmEachOther() throws Exception {
        Process first = Run.process(List.of(), solve).start();
        Process second = Run.process(List.of(), solve).start();
        List<Run> runs = List.of(Run.finish(first), Run.finish(second));

        assertTrue(runs.stream().anyMatch(run -> run.code() == 0), runs.toString());
        runs.stream()
                .filter(run -> run.code() != 0)
                .forEach(run -> run.assertRefused(3, "nine.morris", "another solve"));
        assertTableIsRight();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a POSIX limit on file sizes stands in for the disk")
    void aFullDiskLeavesTheOldTableWhole() throws Exception {
        Run.of("solve", "three", "--out", table.toString()).assertDone();
        byte[] old = Files.readAllBytes(table);
        ProcessBuilder limited = Run.process(List.of("-XX:-UsePerfData"), "solve", "six", "--out", table.toString());
        limited.command().addAll(0, List.of("sh", "-c", "ulimit -f 100 && exec \"$@\"", "sh"));

        Run run = Run.finish(limited.start());
        // On a busy machine the solve lasts long enough to show its progress first.
        String refusal = run.err().replaceAll("(?m)^Solving six: .*\n", "");
        new Run(run.code(), run.out(), refusal).assertRefused(3, "cannot write table", "nine.morris");
        assertArrayEquals(old, Files.readAllBytes(table));
        assertArrayEquals(
                new String[] {"nine.morris"}, table.getParent().toFile().list());
    }

    private List<SectorSummary> storedSectors() {
        if (!Files.exists(table)) {
            return List.of();
        }
        try (Tablebase tablebase = Tablebase.open(table)) {
            return tablebase.sectors();
        }
    }

    private void assertTableIsRight() {
        assertEquals(undisturbed, storedSectors());
        Run.of("check", "nine", "--sample", "2000", "--table", table.toString()).assertDone();
    }
}
