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

/** Made-up games that are too large for the naive solver. They pass eight points, so their rows form several bands. */
class KernelsTest {
    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyValueFollowsFromItsMovesByTheRulesAndByTheKernels(int seed, @TempDir Path folder) throws Exception {
        Solver solver = Solver.of(Variant.parse(RandomRules.file(new Random(seed), 9 + seed % 2)));
        assertEquals(
                solver.cells(), solver.solve().tablebase().check(Progress.NONE).values());
        try (Tablebase stored = solver.solveTo(folder.resolve("table")).tablebase()) {
            assertEquals(
                    solver.cells(),
                    stored.withCacheBytes(0).check(Progress.NONE).values());
        }
    }
}
