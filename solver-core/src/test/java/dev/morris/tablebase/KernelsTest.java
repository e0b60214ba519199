package dev.morris.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.oracle.RandomRules;
import dev.morris.rules.Variant;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Made-up games that are too large for the naive solver. They pass eight points, so their rows form several bands. */
class KernelsTest {
    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyValueFollowsFromItsMovesByTheRulesAndByTheKernels(int seed, @TempDir Path folder) throws Exception {
        assertChecks(RandomRules.file(new Random(seed), 9 + seed % 2), folder);
    }

    /** The flags of a side's men take a second plane from the ninth on. */
    @ParameterizedTest
    @ValueSource(strings = {"w 10 3", "b 9 4"})
    void soDoesEveryValueWithMoreThanEightMen(String hands, @TempDir Path folder) throws Exception {
        assertChecks("""
                lines = a1 c1 e1, a5 c5 e5, a1 a3 a5, e1 e3 e5, b2 c3 d4, b4 c3 d2
                paths = a3 b2 c1, c1 d2 e3, e3 d4 c5, c5 b4 a3
                start = .../../.../../...\s""" + hands, folder);
    }

    private static void assertChecks(String rulesFile, Path folder) throws InterruptedException {
        Solver solver = Solver.of(Variant.parse(rulesFile));
        assertEquals(
                solver.cells(), solver.solve().tablebase().check(Progress.NONE).values());
        try (Tablebase stored = solver.solveTo(folder.resolve("table")).tablebase()) {
            assertEquals(
                    solver.cells(),
                    stored.withCacheBytes(0).check(Progress.NONE).values());
        }
    }
}
