package dev.morris.bitboard;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** On a ring of ten points, whose turns and reflections are few enough to try on every set. */
class SymmetriesTest {
    private static final int POINTS = 10;

    private final Symmetries ring = new Symmetries(
            IntStream.range(0, POINTS)
                    .map(point -> 1 << ((point + 1) % POINTS) | 1 << ((point + POINTS - 1) % POINTS))
                    .toArray(),
            new int[0]);

    @Test
    void classesAreCountedAsListingThemWould() {
        int[] classes = new int[POINTS + 1];
        IntStream.range(0, 1 << POINTS)
                .filter(set -> IntStream.range(0, ring.count()).allMatch(symmetry -> ring.apply(symmetry, set) >= set))
                .forEach(set -> classes[Integer.bitCount(set)]++);
        assertEquals(2 * POINTS, ring.count());
        assertArrayEquals(classes, ring.classesBySize());
    }

    @Test
    void anInverseUndoesItsSymmetry() {
        int lopsided = 0b1011;
        for (int symmetry = 0; symmetry < ring.count(); symmetry++) {
            assertEquals(lopsided, ring.apply(ring.inverse(symmetry), ring.apply(symmetry, lopsided)));
        }
    }
}
