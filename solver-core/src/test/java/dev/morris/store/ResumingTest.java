package dev.morris.store;

import static dev.morris.store.Tables.assertFails;
import static dev.morris.store.Tables.namesIn;
import static dev.morris.store.Tables.solve;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.index.Index;
import dev.morris.retrograde.Schedule;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Solution;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A partial table grows into the table that one solve would have written. */
class ResumingTest {
    private static final Solver FIVE = Solver.of(Variant.FIVE);

    @TempDir
    Path folder;

    private Path path;

    @BeforeEach
    void choosePath() {
        path = folder.resolve("table");
    }

    @Test
    void fromCheckpointsOfBothPhasesTheSameBytesFollow() throws Exception {
        byte[] whole = solve(FIVE, path);
        Index index = Index.of(Variant.FIVE);
        int sectors = 0;
        int steps = 0;
        for (Schedule.Step step : new Schedule(index.sectors(), false).steps()) {
            if (steps++ % 6 == 0) {
                Files.write(path, killedAfter(sectors, whole));
                Solution rest = FIVE.solveTo(path);
                assertEquals(sectors, rest.resumedSectors());
                assertEquals(index.sectors().size() - sectors, rest.solvedSectors());
                assertArrayEquals(whole, Files.readAllBytes(path), "after " + sectors + " sectors");
            }
            sectors += step.solved().size();
        }
    }

    /** The file as a kill leaves it: some sectors committed, and the start of the next. */
    private static byte[] killedAfter(int sectors, byte[] whole) {
        int rulesBytes = Commit.read(TableSource.of("whole", whole)).rulesBytes();
        long end = Tables.headers(whole).get(sectors).position();
        byte[] killed = Arrays.copyOf(whole, (int) end + 20);
        System.arraycopy(new Commit(end, sectors, rulesBytes).toBytes(), 0, killed, Commit.POSITION, Commit.BYTES);
        return killed;
    }

    @Test
    void aLimitedTableNamesTheSolveThatItLacksAndIsExtendedByIt() throws Exception {
        String fourAgainstThree = "WWW/W../BB../B../... w 0 0";
        solve(FIVE.withMaxMen(3), path);
        try (Tablebase table = Tablebase.open(path)) {
            assertFalse(table.isComplete() || table.holds(Variant.FIVE.position(fourAgainstThree)));
            Position lacking = Variant.FIVE.position(fourAgainstThree);
            assertFails(Reason.NOT_SOLVED, "does not hold 4 against 3 men", () -> table.probe(lacking));
            assertEquals(
                    OptionalInt.of(4),
                    assertThrows(TableException.class, () -> table.probe(lacking))
                            .maxMen());
            assertEquals(
                    OptionalInt.empty(),
                    assertThrows(TableException.class, () -> table.moves(Variant.FIVE.start()))
                            .maxMen());
        }
        Files.write(path, new byte[1 << 20], StandardOpenOption.APPEND);
        assertEquals(1, FIVE.withMaxMen(4).solveTo(path).resumedSectors());
        try (Tablebase table = FIVE.solveTo(path).tablebase()) {
            assertEquals(Tablebase.of(Variant.FIVE).sectors(), table.sectors());
        }
        assertEquals(solve(FIVE, folder.resolve("at once")).length, Files.size(path));
    }

    @Test
    void aDraftThatAKilledSolveLeftIsContinued() throws Exception {
        solve(Solver.of(Variant.THREE), path);
        solve(FIVE.withMaxMen(3), folder.resolve("table.part"));
        assertEquals(1, FIVE.withMaxMen(4).solveTo(path).resumedSectors());
        assertEquals(List.of("table"), namesIn(folder));
        try (Tablebase table = Tablebase.open(path, Variant.FIVE)) {
            assertEquals(4, table.sectors().size());
        }
    }

    @Test
    void aFailedSolveOfNineKeepsItsFinishedSectors() throws Exception {
        Solver nine = Solver.of(Variant.NINE).withMaxMen(4);
        Solver failing = nine.withProgress((done, total) -> {
            if (Files.exists(path)) {
                throw new IllegalStateException();
            }
        });
        assertThrows(IllegalStateException.class, () -> failing.solveTo(path));
        assertEquals(List.of("table"), namesIn(folder));
        byte[] kept = Files.readAllBytes(path);
        assertArrayEquals(solve(nine.withMaxMen(3), folder.resolve("three men")), kept);
    }

    @Test
    void aFailedSolveOfNineOverAnotherTableKeepsBoth() throws Exception {
        byte[] three = solve(Solver.of(Variant.THREE), path);
        Solver nine = Solver.of(Variant.NINE).withMaxMen(4);
        Solver failing = nine.withProgress((done, total) -> {
            if (Files.exists(folder.resolve("table.part"))) {
                throw new IllegalStateException();
            }
        });
        assertThrows(IllegalStateException.class, () -> failing.solveTo(path));
        assertArrayEquals(three, Files.readAllBytes(path));
        assertEquals(1, nine.withMaxMen(3).solveTo(path).resumedSectors());
        assertEquals(List.of("table"), namesIn(folder));
    }

    @Test
    void aFailedExtensionLeavesThePartialTableAsItWas() throws Exception {
        byte[] partial = solve(FIVE.withMaxMen(3), path);
        Solver failing = FIVE.withMaxMen(4).withProgress((done, total) -> {
            if (done == total) {
                throw new IllegalStateException();
            }
        });
        assertThrows(IllegalStateException.class, () -> failing.solveTo(path));
        assertArrayEquals(partial, Files.readAllBytes(path));
    }

    @Test
    void aDamagedPartialTableIsNotBuiltOn() throws Exception {
        byte[] partial = solve(FIVE.withMaxMen(3), path);
        partial[partial.length - 1] ^= 1;
        Files.write(path, partial);
        assertEquals(0, FIVE.withMaxMen(4).solveTo(path).resumedSectors());
    }
}
