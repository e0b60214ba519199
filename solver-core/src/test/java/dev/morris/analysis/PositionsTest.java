package dev.morris.analysis;

import static dev.morris.oracle.Refusals.assertRefused;
import static dev.morris.rules.Variant.NINE;
import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.oracle.RandomRules;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.SectorSummary;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The streams of positions, against a plain search that knows no index and no symmetry. */
class PositionsTest {
    static List<Variant> variants() {
        List<Variant> variants = new ArrayList<>(List.of(THREE, Variant.TSORO_YEMATATU, Variant.NINE_HOLES));
        IntStream.range(0, 40)
                .forEach(seed -> variants.add(Variant.parse(RandomRules.file(new Random(seed), 6 + seed % 4))));
        return variants;
    }

    private static Set<Position> searched(Variant variant) {
        List<Position> found = new ArrayList<>(List.of(variant.start()));
        Set<Position> seen = new HashSet<>(found);
        for (int next = 0; next < found.size(); next++) {
            for (Move move : found.get(next).moves()) {
                if (seen.add(found.get(next).play(move))) {
                    found.add(found.get(next).play(move));
                }
            }
        }
        return seen;
    }

    @ParameterizedTest
    @MethodSource("variants")
    void eachReachablePositionComesOnceAndEachOrbitWithItsSize(Variant variant) {
        Set<Position> expected = searched(variant);
        Positions positions = Positions.reachable(variant);
        assertSameOnceEach(expected, positions.stream().toList(), variant);
        assertEquals(
                expected.stream().collect(Collectors.toMap(Position::canonical, position -> 1, Integer::sum)),
                positions.canonical().collect(Collectors.toMap(WeightedPosition::position, WeightedPosition::weight)));

        expected.removeIf(position -> position.turn() != Side.BLACK || Integer.bitCount(position.men(Side.WHITE)) != 2);
        Positions some = Positions.reachable(variant, men -> men.turn() == Side.BLACK && men.white() == 2);
        assertSameOnceEach(expected, some.stream().toList(), variant);
    }

    @Test
    void aParallelStreamSplitsAndKeepsTheOrder() {
        Positions positions = Positions.reachable(Variant.PICARIA);
        assertNotNull(positions.canonical().parallel().spliterator().trySplit());
        assertEquals(positions.stream().toList(), positions.stream().parallel().toList());
        assertEquals(
                positions.shuffled(1).limit(99).toList(),
                positions.shuffled(1).parallel().limit(99).toList());
    }

    @Test
    void noHeadcountGivesNoPosition() {
        Positions none = Positions.reachable(THREE, men -> false);
        assertEquals(0, none.stream().count() + none.shuffled(1).count());
    }

    @Test
    void aShuffleHasEveryPositionOnceInAnOrderThatTheSeedFixes() {
        Positions positions = Positions.reachable(THREE);
        List<Position> shuffled = positions.shuffled(7).toList();
        assertSameOnceEach(searched(THREE), shuffled, THREE);
        assertSameOnceEach(
                positions.canonical().collect(Collectors.toSet()),
                positions.shuffledCanonical(7).toList(),
                THREE);
        assertEquals(shuffled, positions.shuffled(7).toList());
        assertNotEquals(shuffled, positions.shuffled(8).toList());
    }

    /** The 82 positions of the first two plies have orbits of 1, 4 and 8. With 81 degrees of freedom, 99.9% is 126. */
    @Test
    void everyPositionIsAsLikelyToBeDrawn() {
        Positions early = Positions.reachable(THREE, men -> men.white() + men.black() <= 2);
        Map<Position, Integer> draws = new HashMap<>();
        for (int seed = 0; seed < 82 * 50; seed++) {
            draws.merge(early.shuffled(seed).findFirst().orElseThrow(), 1, Integer::sum);
        }
        double chiSquared = draws.values().stream()
                .mapToDouble(n -> (n - 50.0) * (n - 50.0) / 50)
                .sum();
        assertEquals(82, draws.size());
        assertTrue(chiSquared < 126, "chi squared is " + chiSquared);
    }

    @Test
    void aLargeVariantIsSampledFromItsTableAndNotEnumerated() throws InterruptedException {
        assertRefused(
                "nine has too many positions to enumerate: sample or count the sectors of its table",
                () -> Positions.reachable(NINE));
        try (Tablebase nine = Solver.of(NINE).withMaxMen(3).solve().tablebase()) {
            Positions held = Positions.held(nine, men -> true);
            SectorSummary sector = nine.sectors().get(0);
            assertEquals(
                    2 * (sector.wins() + sector.draws() + sector.losses()),
                    held.canonical().mapToLong(WeightedPosition::weight).sum());
            assertEquals(
                    500,
                    held.shuffled(3).limit(500).filter(nine::holds).distinct().count());
        }
    }

    @Test
    void heldPositionsAreAllPossibleAndIncludeTheReachable() {
        Set<Position> held =
                Positions.held(Tablebase.of(THREE), men -> true).stream().collect(Collectors.toSet());
        assertTrue(held.containsAll(searched(THREE)));
        assertTrue(held.contains(THREE.position("WWW/BB./..B b 0 0")));
    }

    private static <T> void assertSameOnceEach(Set<T> expected, List<T> actual, Variant variant) {
        assertEquals(expected.size(), actual.size(), variant::toRules);
        assertTrue(expected.equals(new HashSet<>(actual)), variant::toRules);
    }
}
