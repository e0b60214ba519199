package dev.morris.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Progress;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The tables that this build has just solved. */
class SolveTablesTest {
    static Stream<Variant> smallVariants() {
        return Variant.all().stream().filter(variant -> !Solver.isLarge(variant));
    }

    private static int bundledBytes(String variant) throws IOException {
        try (InputStream in = SolveTables.class.getResourceAsStream(variant + ".morris")) {
            return in.readAllBytes().length;
        }
    }

    @ParameterizedTest
    @MethodSource("smallVariants")
    void theLibraryFindsASoundTable(Variant variant) throws IOException, InterruptedException {
        Tablebase tablebase = Tablebase.of(variant);
        assertTrue(tablebase.isComplete());
        assertEquals(
                bundledBytes(variant.name()),
                tablebase.checkSample(1000, Progress.NONE).bytes());
    }

    @ParameterizedTest
    @CsvSource({"three, 2000", "three-no-centre, 2000", "six, 600000", "six-flying, 350000"})
    void theTablesStaySmall(String variant, int mostBytes) throws IOException {
        assertTrue(bundledBytes(variant) <= mostBytes, bundledBytes(variant) + " bytes");
    }
}
