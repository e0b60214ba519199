package dev.morris.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ContextOffsetsTest {
    @Test
    void theyAreTheColumnsInWhichOneOfTheLowestMenStepsBack() {
        List<Integer> sets = IntStream.range(0, 1 << 10)
                .filter(set -> Integer.bitCount(set) == 4)
                .boxed()
                .toList();
        long[] table = ContextOffsets.forAdaptive(4, sets.size());
        for (int set : sets) {
            int column = sets.indexOf(set);
            int[] expected = IntStream.concat(
                            IntStream.range(0, 9)
                                    .filter(point -> (set >> point & 3) == 2)
                                    .map(point -> column - sets.indexOf(set ^ 3 << point)),
                            IntStream.generate(() -> ContextOffsets.NONE))
                    .limit(3)
                    .toArray();
            for (int which = 0; which < 3; which++) {
                assertEquals(expected[which], ContextOffsets.distance(table[column], which));
            }
            int missing = (expected[1] == ContextOffsets.NONE ? 2 : 0) + (expected[2] == ContextOffsets.NONE ? 4 : 0);
            assertEquals(missing + (expected[0] == 1 ? 1 : 0), ContextOffsets.kind(table[column]));
        }
    }
}
