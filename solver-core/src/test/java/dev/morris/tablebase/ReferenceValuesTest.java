package dev.morris.tablebase;

import static dev.morris.oracle.Reference.code;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.analysis.Statistics;
import dev.morris.oracle.Counts;
import dev.morris.oracle.Reference;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The solver's values against the reference files. To compare a solved table of {@code nine} or {@code twelve} too,
 * whole or partial, run this test with {@code -Dmorris.table=PATH}.
 */
class ReferenceValuesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(Reference.SMALL_VARIANTS)
    void everyRowAndOpeningMatchesInMemoryAndFromAFile(Variant variant) throws InterruptedException {
        Reference reference = new Reference(variant);
        Path file = folder.resolve("table");
        Solver.of(variant).solveTo(file).tablebase().close();
        try (Tablebase stored = Tablebase.open(file)) {
            for (Tablebase table : List.of(Tablebase.of(variant), stored)) {
                assertEquals(reference.start(), code(table.probe(variant.start())));
                assertEquals(reference.openings(), moveValues(table, variant.start()));
                assertRowsMatch(table, reference.rows());
            }
        }
    }

    /** The slow one: its variants have up to 48 million positions. */
    @ParameterizedTest
    @MethodSource(Reference.HOUSE_VARIANTS)
    void everyCountRowAndOpeningOfTheHouseRulesMatches(Variant variant) {
        Reference reference = new Reference(variant);
        Tablebase table = Tablebase.of(variant);
        assertEquals(reference.start(), code(table.probe(variant.start())));
        assertEquals(reference.openings(), moveValues(table, variant.start()));
        assertRowsMatch(table, reference.rows());
        assertEquals(reference.counts(), Counts.of(Statistics.of(table)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nine", "twelve"})
    void aLargeGameUpToFourMenMatches(String name) throws InterruptedException {
        Path file = folder.resolve("table");
        Solver.of(Variant.named(name)).withMaxMen(4).solveTo(file).tablebase().close();
        try (Tablebase table = Tablebase.open(file)) {
            assertEquals(4, table.sectors().size());
            assertLargeTableMatches(table);
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "morris.table", matches = ".+")
    void aGivenTableOfALargeGameMatches() {
        try (Tablebase table = Tablebase.open(Path.of(System.getProperty("morris.table")))) {
            assertLargeTableMatches(table);
        }
    }

    private static void assertLargeTableMatches(Tablebase table) {
        Reference reference = new Reference(table.variant());
        List<Reference.Row> rows = reference.rows().stream()
                .filter(row -> table.holds(table.variant().position(row.position())))
                .toList();
        assertRowsMatch(table, rows);
        int sectors = reference.assertSectors(table.sectors());
        assertTrue(sectors > 0);
        if (table.isComplete()) {
            assertEquals(reference.sectors().size(), sectors);
            assertEquals(reference.rows(), rows);
        }
        System.out.println(
                table.variant() + ": " + sectors + " sectors and " + rows.size() + " rows match the reference");
    }

    private static void assertRowsMatch(Tablebase table, List<Reference.Row> rows) {
        assertFalse(rows.isEmpty());
        for (Reference.Row row : rows) {
            Position position = table.variant().position(row.position());
            assertEquals(row.value(), code(table.probe(position)), row.position());
            assertEquals(row.moves(), moveValues(table, position), row.position());
        }
    }

    private static Map<String, String> moveValues(Tablebase table, Position position) {
        return table.moves(position).stream()
                .collect(Collectors.toMap(rated -> rated.move().toString(), rated -> code(rated.value())));
    }
}
