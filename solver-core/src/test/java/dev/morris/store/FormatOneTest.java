package dev.morris.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.morris.oracle.Reference;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Progress;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables of format version 1 open in every release. These files are never written again. */
class FormatOneTest {
    @TempDir
    Path folder;

    private Path fixture(String name) throws IOException {
        try (InputStream in = FormatOneTest.class.getResourceAsStream("/fixtures/" + name + "-v1.morris")) {
            return Files.write(folder.resolve(name), in.readAllBytes());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "three-no-centre, three-no-centre, true",
        "five-flying, five-flying, true",
        "six-partial, six, false",
        "nine-partial, nine, false"
    })
    void opensWithItsValues(String name, String variant, boolean complete) throws Exception {
        try (Tablebase table = Tablebase.open(fixture(name), Variant.named(variant))) {
            assertEquals(complete, table.isComplete());
            List<Reference.Row> rows = new Reference(table.variant())
                    .rows().stream()
                            .filter(row -> table.holds(table.variant().position(row.position())))
                            .toList();
            assertFalse(rows.isEmpty());
            for (Reference.Row row : rows) {
                Position position = table.variant().position(row.position());
                Value value = table.probe(position);
                assertEquals(row.value(), Reference.code(value), row.position());
            }
            assertEquals(
                    Files.size(folder.resolve(name)), table.check(Progress.NONE).bytes());
        }
    }

    @Test
    void aPartialOneCanBeExtended() throws Exception {
        Solver solver = Solver.of(Variant.SIX).withMaxMen(5);
        assertEquals(4, solver.solveTo(fixture("six-partial")).resumedSectors());
        try (Tablebase table = Tablebase.open(folder.resolve("six-partial"))) {
            assertEquals(solver.solve().tablebase().sectors(), table.sectors());
        }
    }

    /** So an earlier release reads a new table too. This test alone goes when a new version is written. */
    @Test
    void theSolverStillWritesThem() throws Exception {
        byte[] written = Tables.solve(Solver.of(Variant.FIVE_FLYING), folder.resolve("new"));
        assertArrayEquals(Files.readAllBytes(fixture("five-flying")), written);
    }
}
