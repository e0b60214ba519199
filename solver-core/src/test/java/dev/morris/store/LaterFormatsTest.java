package dev.morris.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.oracle.Reference;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Progress;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables of format versions 2 and 3 open in every release. These files are never written again. */
class LaterFormatsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"three-corner-ban, three-corner-ban, true", "star, star, true", "twelve-partial, twelve, false"})
    void opensByItselfWithItsValues(String name, String reference, boolean complete) throws Exception {
        Path path = Tables.fixture(name + "-v2", folder);
        try (Tablebase table = Tablebase.open(path)) {
            assertEquals(complete, table.isComplete());
            List<String> rows = Reference.lines(reference + ".tsv");
            assertTrue(rows.size() > 50);
            for (String row : rows) {
                String[] cells = row.split("\t", -1);
                Value value = table.probe(table.variant().position(cells[0]));
                assertEquals(Character.toUpperCase(cells[1].charAt(0)) + cells[2], Reference.code(value), cells[0]);
            }
            assertEquals(Files.size(path), table.check(Progress.NONE).bytes());
        }
    }

    /** The numbering of the cells is derived from the rules, so this also pins that, on every JDK. */
    @ParameterizedTest
    @ValueSource(strings = {"three-corner-ban", "star", "twelve-partial"})
    void theSolverStillWritesThemButForTheSignature(String name) throws Exception {
        byte[] fixture = Files.readAllBytes(Tables.fixture(name + "-v2", folder));
        Tablebase table = Tablebase.open(fixture);
        Solver solver = Solver.of(table.variant());
        byte[] written = Tables.solve(table.isComplete() ? solver : solver.withMaxMen(3), folder.resolve("new"));
        assertArrayEquals(
                Arrays.copyOfRange(fixture, Signature.BYTES, fixture.length),
                Arrays.copyOfRange(written, Signature.BYTES, written.length));
    }

    @Test
    void aPartialOneCanBeExtendedOnAnyNumberOfThreadsToTheSameBytes() throws Exception {
        Solver solver = Solver.of(Variant.TWELVE).withMaxMen(4);
        assertArrayEquals(
                Tables.solve(solver.withThreads(1), folder.resolve("at once")),
                Tables.solve(solver.withThreads(5), Tables.fixture("twelve-partial-v2", folder)));
    }

    @Test
    void aLargeTableOfFormatThreeOpensAndIsStillWrittenAlike() throws Exception {
        byte[] fixture = Files.readAllBytes(Tables.fixture("lasker-partial-v3", folder));
        Tablebase table = Tablebase.open(fixture);
        assertEquals(Variant.LASKER, table.variant());
        assertEquals(1, new Reference(Variant.NINE).assertSectors(table.sectors()));
        assertEquals(fixture.length, table.check(Progress.NONE).bytes());
        assertArrayEquals(fixture, Tables.solve(Solver.of(Variant.LASKER).withMaxMen(3), folder.resolve("new")));
    }
}
