package dev.morris.index;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class BitsTest {
    @Test
    void squeezingDropsThePointsOutsideTheMaskAndSpreadingRestoresThem() {
        Random random = new Random(1);
        for (int i = 0; i < 100_000; i++) {
            int mask = i == 0 ? 0xFFFFFF : random.nextInt(1 << 24);
            int set = mask & random.nextInt();
            int squeezed = 0;
            for (int point = 23; point >= 0; point--) {
                squeezed = (mask >> point & 1) == 0 ? squeezed : squeezed << 1 | (set >> point & 1);
            }
            assertEquals(squeezed, Bits.squeeze(set, mask));
            assertEquals(set, Bits.spread(squeezed, mask));
        }
    }
}
