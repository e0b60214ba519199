package dev.morris.retrograde;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ScoreLanesTest {
    @Test
    void noPairOfScoresDisturbsTheLanesBesideIt() {
        for (int a = 0; a < 256; a++) {
            for (int b = 0; b < 256; b++) {
                long first = alternating(a, b);
                long second = alternating(b, a);
                long greater = ScoreLanes.max(first, second);
                long chosen = ScoreLanes.choose(alternating(0x1FF, 0x1FE), first, second);
                for (int lane = 0; lane < ScoreLanes.COUNT; lane++) {
                    assertEquals(Math.max(a, b), ScoreLanes.score(greater, lane));
                    assertEquals(a, ScoreLanes.score(chosen, lane));
                }
            }
        }
    }

    private static long alternating(int even, int odd) {
        long lanes = 0;
        for (int lane = 0; lane < ScoreLanes.COUNT; lane++) {
            lanes |= ScoreLanes.in(lane, lane % 2 == 0 ? even : odd);
        }
        return lanes;
    }
}
