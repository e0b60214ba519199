package dev.morris.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The interval for a median, and when one is not fit to quote. */
class TimesTest {
    private static Times times(int count, IntToDoubleFunction seconds) {
        return new Times(IntStream.range(0, count).mapToDouble(seconds).boxed().toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 9, 12, 200})
    void theIntervalHoldsTheTrueMedianNineteenTimesInTwenty(int runs) {
        Random random = new Random(1);
        long held = IntStream.range(0, 2000)
                .mapToObj(trial -> times(runs, run -> Math.exp(random.nextGaussian())))
                .filter(times -> times.low() <= 1 && 1 <= times.high())
                .count();
        assertTrue(held >= 1880 && held < 1980, held + " of 2,000");
    }

    @Test
    void driftAndSpreadAreNamed() {
        assertEquals(Optional.empty(), times(12, run -> 1 + run % 2 * 0.01).doubt());
        assertTrue(times(12, run -> 2 - run * 0.02).doubt().orElseThrow().startsWith("still drifting"));
        assertTrue(times(12, run -> 1 + run % 2 * 0.3).doubt().orElseThrow().startsWith("too spread"));
    }

    @Test
    void timesCannotBeToldFromThemselves() throws IOException {
        Times times = times(12, run -> 1 + run % 3 * 0.01);
        String json =
                "{'environment':{},'results':[{'variant':'six','threads':1,'checksum':'c','medianSeconds':%s,'lowSeconds':%s,'highSeconds':%s}]}"
                        .formatted(times.median(), times.low(), times.high())
                        .replace('\'', '"');
        Baseline baseline = Baseline.read(new ByteArrayInputStream(json.getBytes(UTF_8)));
        assertEquals(
                "cannot be told apart",
                baseline.compare("six", 1, "c", times, true).orElseThrow().verdict());
        assertEquals(
                "slower",
                baseline.compare("six", 1, "c", times(12, run -> 1.2), true)
                        .orElseThrow()
                        .verdict());
        assertEquals(Optional.empty(), baseline.compare("six", 1, "other", times, true));
        Times unsteady = times(12, run -> run == 0 ? 1 : 1.2);
        assertEquals(
                "slower",
                baseline.compare("six", 1, "c", unsteady, true).orElseThrow().verdict());
        assertEquals(
                "cannot be told apart",
                baseline.compare("six", 1, "c", unsteady, false).orElseThrow().verdict());
    }
}
