package dev.morris.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.oracle.Counts;
import dev.morris.oracle.Reference;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import dev.morris.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The enumeration's counts against the reference's, and the page of results against both. */
class StatisticsTest {
    private static final Path RESULTS = Path.of("..", "docs", "results.md");
    private static final Map<Variant, Statistics> COUNTED = new ConcurrentHashMap<>();

    private static final Map<Variant, Positions> REACHABLE = new ConcurrentHashMap<>();

    private static Positions reachable(Variant variant) {
        return REACHABLE.computeIfAbsent(variant, Positions::reachable);
    }

    private static Statistics counted(Variant variant) {
        return COUNTED.computeIfAbsent(variant, v -> Statistics.of(Tablebase.of(v), reachable(v)));
    }

    /** {@code ReferenceValuesTest} does the same under house rules, where it has solved them anyway. */
    @ParameterizedTest
    @MethodSource(Reference.SMALL_VARIANTS)
    void everyCountEqualsTheReferences(Variant variant) {
        assertEquals(new Reference(variant).counts(), Counts.of(counted(variant)));
    }

    @ParameterizedTest
    @MethodSource(Reference.SMALL_VARIANTS)
    void theLongestWinsAreLongestAndUnlike(Variant variant) {
        List<Position> wins = counted(variant).longestWins();
        assertTrue(!wins.isEmpty() && wins.size() <= 3);
        assertEquals(
                wins.size(), wins.stream().map(Position::canonical).distinct().count());
        for (Position win : wins) {
            assertEquals(Value.win(longestWin(variant)), Tablebase.of(variant).probe(win));
        }
    }

    @Test
    void theLongestWinOfSixIsOneShape() {
        Position known = Variant.SIX.position("WBW/WWB/BWB./B../.W. w 0 0");
        assertEquals(List.of(known.canonical()), counted(Variant.SIX).longestWins());
    }

    @Test
    void whatCannotBeEnumeratedIsRefused() throws InterruptedException {
        try (Tablebase six = Solver.of(Variant.SIX).withMaxMen(3).solve().tablebase();
                Tablebase nine = Solver.of(Variant.NINE).withMaxMen(3).solve().tablebase()) {
            assertThrows(TableException.class, () -> Statistics.of(six));
            assertThrows(InvalidInputException.class, () -> Statistics.of(nine));
        }
    }

    @ParameterizedTest
    @MethodSource(Reference.SMALL_VARIANTS)
    void thePageOfResultsIsTrue(Variant variant) throws IOException {
        Statistics statistics = counted(variant);
        Position example = listedExample(variant);
        assertEquals(Value.win(longestWin(variant)), Tablebase.of(variant).probe(example));
        Headcount men = Column.headcount(example);
        assertTrue(reachable(variant)
                .orbits()
                .anyMatch(orbit -> orbit.slice().men.equals(men)
                        && orbit.weighted().position().equals(example.canonical())));
        assertListed(
                "`" + variant + "`",
                Tablebase.of(variant).probe(variant.start()).toString(),
                Text.number(statistics.reachable()),
                Text.number(statistics.wins()),
                Text.number(statistics.draws()),
                Text.number(statistics.losses()),
                Text.number(longestWin(variant)),
                "`" + example + "`");
    }

    private static Position listedExample(Variant variant) throws IOException {
        String row = Files.readAllLines(RESULTS, UTF_8).stream()
                .filter(line -> line.startsWith("| `" + variant + "` |"))
                .findFirst()
                .orElseThrow();
        return variant.position(row.split("`", -1)[3]);
    }

    /** Too large to solve here; a full table is compared with these sectors by {@code ReferenceValuesTest}. */
    @Test
    void thePageOfResultsAddsUpTheSectorsOfNine() throws IOException {
        List<String[]> sectors = Reference.lines("nine-sectors.tsv").stream()
                .map(line -> line.split("\t", -1))
                .toList();
        assertTrue(Reference.lines("nine-sectors.tsv").contains("0\t0\t9\t9\t0\t1\t0\t\t"));
        assertListed(
                "`nine`",
                "draw",
                Text.number(column(sectors, 4).getSum()
                        + column(sectors, 5).getSum()
                        + column(sectors, 6).getSum()),
                Text.number(column(sectors, 4).getSum()),
                Text.number(column(sectors, 5).getSum()),
                Text.number(column(sectors, 6).getSum()),
                Text.number(column(sectors, 7).getMax()),
                Text.number(column(sectors, 8).getMax()));
    }

    private static LongSummaryStatistics column(List<String[]> rows, int column) {
        return rows.stream().mapToLong(row -> Long.parseLong("0" + row[column])).summaryStatistics();
    }

    private static int longestWin(Variant variant) {
        return new Reference(variant).counts("byPlies").size() / 2 * 2 - 1;
    }

    private static void assertListed(String... cells) throws IOException {
        String row = "| " + String.join(" | ", cells) + " |";
        assertTrue(Files.readAllLines(RESULTS, UTF_8).contains(row), "results.md lacks " + row);
    }
}
