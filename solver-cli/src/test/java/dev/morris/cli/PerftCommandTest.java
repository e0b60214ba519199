package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PerftCommandTest {
    @Test
    void printsTheCountAndNothingElse() {
        assertEquals(new Run(0, "1\n", ""), Run.of("perft", "three", "0"));
        assertEquals(new Run(0, 24 * 23 * 22 * 21 + "\n", ""), Run.of("perft", "nine", "4"));
    }

    @Test
    void aNegativeDepthIsBadInput() {
        Run.of("perft", "three", "-1").assertRefused(2, "depth");
    }
}
