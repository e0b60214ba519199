package dev.morris.index;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.bitboard.Permutations;
import dev.morris.rules.Board;
import dev.morris.rules.Variant;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On boards whose sets are few enough to try every symmetry on each. */
class OrbitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a1 b1 c1 d1 e1 f1 g1 h1 a1                                    | 16
            a1 b1 c1 d1 e1 f1 g1 a1                                       | 14
            a1 b1 c1 d1 e1 f1 g1 h1                                       | 2
            a1 a2, a1 b2, a1 c2, a1 d2, a1 e2, a1 f2, a1 g2, a1 h2, a1 i2 | 16
            """)
    void theSymmetriesAreAGroupWhoseOrbitsAreTheRows(String paths, int order) {
        Index index = new Index(Variant.builder(Board.of("", paths, "")).men(3).build());
        Permutations group = index.pointOrder().symmetries();
        int points = index.mechanics().points();
        assertEquals(order, group.count());
        for (int size = 0; size <= 3; size++) {
            Set<Set<Integer>> orbits = new HashSet<>();
            for (int set : Subsets.all(points, size)) {
                orbits.add(IntStream.range(0, group.count())
                        .mapToObj(symmetry -> group.apply(symmetry, set))
                        .collect(Collectors.toSet()));
            }
            Orbits rows = index.orbits(size);
            assertEquals(
                    orbits.stream().map(Collections::min).sorted().toList(),
                    IntStream.range(0, rows.count())
                            .mapToObj(rows::representative)
                            .toList());
        }
    }
}
