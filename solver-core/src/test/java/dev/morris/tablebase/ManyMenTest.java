package dev.morris.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.bitboard.Material;
import dev.morris.index.Index;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.Sector;
import dev.morris.oracle.NaiveRules;
import dev.morris.oracle.NaiveState;
import dev.morris.oracle.Reference;
import dev.morris.oracle.Solving;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ranks, lanes and captures with ten to twelve men a side, in those sectors of large games that are cheap to solve. */
class ManyMenTest {
    private static final int SAMPLES = 300;

    /** Twenty points with 16 symmetries: the board of six, and four spokes that lead further out. */
    private static final String TWENTY_POINTS = """
            men = 10
            lines = b6 d6 f6, f6 f4 f2, f2 d2 b2, b2 b4 b6, c5 d5 e5, e5 e4 e3, e3 d3 c3, c3 c4 c5, \\
                    d5 d7 d6, e4 g4 f4, d3 d1 d2, c4 a4 b4
            """;

    /** The slow one: it solves some 300 million cells. */
    @Test
    void tenMenOfTwelveAgainstThreeMatchTheReference() {
        List<Sector> sectors = withSuccessors(Variant.TWELVE, new Material(2, 10, 1, 0));
        byte[][] codes = Solving.inMemory(sectors);
        List<SectorSummary> summaries = sectors.stream()
                .map(sector -> SectorSummary.of(
                        sector.material(), OutcomeCounts.of(sector, codes[sector.id()], 0, sector.rows())))
                .toList();
        assertEquals(16, new Reference(Variant.TWELVE).assertSectors(summaries));
        assertValuesFollowFromNaiveMoves(new NaiveRules(Variant.TWELVE), sectors, codes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            double-mill = two; jumps = yes             | 9  | 3  | 1 | 0
            take-from-mills = never; blocked = passes  | 3  | 10 | 0 | 0
            captures = no; full-board-draws = yes      | 9  | 9  | 1 | 1
            """)
    void tenMenOnTwentyPointsAgreeWithTheNaiveRules(
            String rules, int mover, int waiter, int moverHand, int waiterHand) {
        assertAgrees(TWENTY_POINTS + rules.replace("; ", "\n"), new Material(mover, waiter, moverHand, waiterHand));
    }

    @ParameterizedTest
    @CsvSource({"11, 11, 11, 0", "12, 11, 12, 1"})
    void crowdedBoardsAgreeWithTheNaiveRules(int men, int mover, int waiter, int moverHand) {
        String rulesFile = "based-on = nine\ncaptures = no\nmen = " + men;
        assertAgrees(rulesFile, new Material(mover, waiter, moverHand, 0));
    }

    private static void assertAgrees(String rulesFile, Material material) {
        List<Sector> sectors = withSuccessors(Variant.parse(rulesFile), material);
        assertValuesFollowFromNaiveMoves(new NaiveRules(rulesFile), sectors, Solving.inMemory(sectors));
    }

    /** Values that follow from their moves everywhere are the right ones; this tries random cells of each sector. */
    private static void assertValuesFollowFromNaiveMoves(NaiveRules rules, List<Sector> sectors, byte[][] codes) {
        Index index = sectors.get(0).index();
        Random random = new Random(1);
        for (Sector sector : sectors) {
            for (int i = 0; i < SAMPLES; i++) {
                NaiveState state = randomState(rules.names().size(), sector.material(), random);
                if (!index.variant().captures() && rules.hasMill(state, 'X')) {
                    continue;
                }
                Value best = rules.moves(state).values().stream()
                        .map(next -> ValuePropertiesTest.onePlyEarlier(value(index, codes, next)))
                        .max(Comparator.naturalOrder())
                        .orElseGet(() -> rules.ending(state).orElseThrow().isLoss() ? Value.loss(0) : Value.DRAW);
                assertEquals(best, value(index, codes, state), state::toString);
            }
        }
    }

    private static Value value(Index index, byte[][] codes, NaiveState state) {
        Sector sector = index.sector(state.count('X'), state.count('O'), state.moverHand(), state.waiterHand());
        return sector == null
                ? Value.loss(0)
                : Value.ofCode(codes[sector.id()][sector.cell(state.bits('X'), state.bits('O'))] & 255);
    }

    private static NaiveState randomState(int points, Material men, Random random) {
        List<String> board = new ArrayList<>(Collections.nCopies(men.mover(), "X"));
        board.addAll(Collections.nCopies(men.waiter(), "O"));
        board.addAll(Collections.nCopies(points - board.size(), "."));
        Collections.shuffle(board, random);
        return new NaiveState(String.join("", board), men.moverHand(), men.waiterHand());
    }

    private static List<Sector> withSuccessors(Variant variant, Material... materials) {
        Index index = Index.of(variant);
        Set<Sector> sectors = new LinkedHashSet<>();
        for (Material material : materials) {
            addWithSuccessors(index.sector(material), sectors);
        }
        return List.copyOf(sectors);
    }

    private static void addWithSuccessors(Sector sector, Set<Sector> sectors) {
        if (sectors.add(sector)) {
            sector.successors().forEach(next -> addWithSuccessors(next, sectors));
        }
    }
}
