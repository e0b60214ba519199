package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @Test
    void divideCountsEachMoveOfAGivenPosition() {
        // Black has b3-b2, a2-b2 and b1-b2, and b3-c3 and b1-c1 unless White stands there.
        String position = "WB./BW./WB. w 0 0";
        Run expected = new Run(0, "b2-c3 4\nb2-c2 5\nb2-c1 4\n13\n", "");
        assertEquals(expected, Run.of("perft", "three", "2", position, "--divide"));
        assertEquals(expected, Run.of("perft", "three", "2", "--divide", "--moves", "a3 b3 b2 a2 a1 b1"));
        assertEquals("1\n", Run.of("perft", "three", "0", position, "--divide").out());
    }

    @ParameterizedTest
    @CsvSource({"six, 255", "six, 60", "nine, 30", "three, 255"})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aCountThatCannotFitIsRefusedWithoutBeingCounted(String variant, String depth) {
        Run.of("perft", variant, depth).assertRefused(2, "does not fit 63 bits");
    }

    @Test
    void theLibraryReportsARisingShareOfALongCount() {
        List<Double> shares = new ArrayList<>();
        Variant.NINE.start().perftByMove(7, shares::add);
        assertEquals(shares.stream().sorted().toList(), shares);
        assertTrue(shares.get(0) < 0.1 && shares.get(shares.size() - 1) > 0.5, shares.toString());
    }
}
