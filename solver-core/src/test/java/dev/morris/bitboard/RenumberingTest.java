package dev.morris.bitboard;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RenumberingTest {
    @Test
    void everyPointGetsItsNumberAndTheInverseTakesItBack() {
        Renumbering rotation = new Renumbering(
                IntStream.range(0, 24).map(point -> (point + 5) % 24).toArray());
        new Random(1).ints(1000, 0, 1 << 24).forEach(men -> {
            assertEquals((men << 5 | men >>> 19) & 0xFFFFFF, rotation.apply(men));
            assertEquals(men, rotation.inverse().apply(rotation.apply(men)));
        });
    }

    @Test
    void theMechanicsFollowTheirPoints() {
        Mechanics path = new Mechanics(new int[] {0b10, 0b101, 0b1010, 0b100}, new int[] {0b111}, 3, true, false, 0b1);
        Mechanics turned = path.renumbered(new Renumbering(new int[] {1, 2, 3, 0}));
        assertEquals(0b1111, turned.allPoints());
        assertEquals(0b1010, turned.neighbours(2));
        assertEquals(0b1110, turned.milled(0b1111));
        assertEquals(1, turned.completeMills(0b1110));
        assertEquals(0b10, turned.bannedOpenings());
        assertTrue(turned.captures());
    }
}
