package dev.morris.tablebase;

import static dev.morris.oracle.Reference.code;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.morris.oracle.Reference;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The solver's values against the reference files. To compare a solved table of {@code nine} too, whole or partial, run
 * this test with {@code -Dmorris.nine=PATH}.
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

    @Test
    void nineUpToFourMenMatches() throws InterruptedException {
        Path file = folder.resolve("table");
        Solver.of(Variant.NINE).withMaxMen(4).solveTo(file).tablebase().close();
        try (Tablebase table = Tablebase.open(file)) {
            assertEquals(4, table.sectors().size());
            assertNineMatches(table);
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "morris.nine", matches = ".+")
    void aGivenTableOfNineMatches() {
        try (Tablebase table = Tablebase.open(Path.of(System.getProperty("morris.nine")), Variant.NINE)) {
            assertNineMatches(table);
        }
    }

    private static void assertNineMatches(Tablebase table) {
        List<String> allSectors = Reference.lines("nine-sectors.tsv");
        List<Reference.Row> allRows = new Reference(Variant.NINE).rows();
        List<String> sectors =
                table.sectors().stream().map(ReferenceValuesTest::line).toList();
        List<Reference.Row> rows = allRows.stream()
                .filter(row -> table.holds(Variant.NINE.position(row.position())))
                .toList();
        assertEquals(
                List.of(),
                sectors.stream().filter(sector -> !allSectors.contains(sector)).toList());
        assertRowsMatch(table, rows);
        if (table.isComplete()) {
            assertEquals(Set.copyOf(allSectors), Set.copyOf(sectors));
            assertEquals(allRows, rows);
        }
        System.out.println("nine: " + sectors.size() + " sectors and " + rows.size() + " rows match the reference");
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

    private static String line(SectorSummary sector) {
        return Stream.of(
                        sector.mover(),
                        sector.waiter(),
                        sector.moverHand(),
                        sector.waiterHand(),
                        sector.wins(),
                        sector.draws(),
                        sector.losses(),
                        cell(sector.longestWin()),
                        cell(sector.longestLoss()))
                .map(Object::toString)
                .collect(Collectors.joining("\t"));
    }

    private static String cell(OptionalInt plies) {
        return plies.isPresent() ? Integer.toString(plies.getAsInt()) : "";
    }
}
