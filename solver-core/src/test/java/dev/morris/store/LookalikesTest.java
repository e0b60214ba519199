package dev.morris.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LookalikesTest {
    @Test
    void theyAreTheColumnsInWhichOneOfTheLowestMenStepsBack() {
        List<Integer> sets = IntStream.range(0, 1 << 10)
                .filter(set -> Integer.bitCount(set) == 4)
                .boxed()
                .toList();
        long[] table = Lookalikes.build(4, sets.size());
        for (int set : sets) {
            int column = sets.indexOf(set);
            int[] expected = IntStream.concat(
                            IntStream.range(0, 9)
                                    .filter(point -> (set >> point & 3) == 2)
                                    .map(point -> column - sets.indexOf(set ^ 3 << point)),
                            IntStream.generate(() -> Lookalikes.NONE))
                    .limit(3)
                    .toArray();
            for (int which = 0; which < 3; which++) {
                assertEquals(expected[which], Lookalikes.distance(table[column], which));
            }
            int missing = (expected[1] == Lookalikes.NONE ? 2 : 0) + (expected[2] == Lookalikes.NONE ? 4 : 0);
            assertEquals(missing + (expected[0] == 1 ? 1 : 0), Lookalikes.kind(table[column]));
        }
    }
}
