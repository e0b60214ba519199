package dev.morris.bitboard;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PermutationsTest {
    private final Permutations rotation = Permutations.of(
            IntStream.range(0, 24).map(point -> (point + 5) % 24).toArray());

    @Test
    void everyPointGetsItsNumberAndTheInverseTakesItBack() {
        new Random(1).ints(1000, 0, 1 << 24).forEach(men -> {
            assertEquals((men << 5 | men >>> 19) & 0xFFFFFF, rotation.apply(0, men));
            assertEquals(men, rotation.inverses().apply(0, rotation.apply(0, men)));
        });
    }

    @Test
    void aProductAppliesTheFirstAndThenTheSecond() {
        int[] swap = IntStream.range(0, 24).map(point -> point ^ 1).toArray();
        assertEquals(4, rotation.then(Permutations.of(swap)).image(0, 0));
        assertEquals(6, Permutations.of(swap).then(rotation).image(0, 0));
    }
}
