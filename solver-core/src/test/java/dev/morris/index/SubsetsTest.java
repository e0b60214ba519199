package dev.morris.index;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SubsetsTest {
    @Test
    void everySetOfUpToTwelveMenIsRankedInTheOrderOfItsBitboard() {
        int[] seen = new int[13];
        for (int set = 0; set < 1 << 24; set++) {
            int size = Integer.bitCount(set);
            if (size < seen.length) {
                assertEquals(set, Subsets.unrank(seen[size], size));
                assertEquals(seen[size]++, Subsets.rank(set, size));
            }
        }
        for (int size = 0; size < seen.length; size++) {
            assertEquals(seen[size], Subsets.count(24, size));
        }
    }

    @Test
    void setsAreListedByRank() {
        assertArrayEquals(new int[] {0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100}, Subsets.all(4, 2));
        assertArrayEquals(new int[] {0}, Subsets.all(4, 0));
    }
}
