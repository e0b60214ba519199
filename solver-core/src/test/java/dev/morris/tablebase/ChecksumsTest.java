package dev.morris.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Variant;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checksums of the releases, which the manual publishes, pin the whole computation. */
class ChecksumsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            three, 838b3722
            three-no-centre, e8691f1a
            three-no-diagonals, b2f45bb4
            nine-holes, 4a134ed7
            achi, 9de03709
            tsoro-yematatu, 081b5ffa
            rota, 54b1506e
            picaria, 1312273d
            shisima, a1116522
            five, a52e1b95
            five-flying, 7bf9800f
            six, 970fb998
            six-flying, 59c202f9
            six-ghana, 8df1a46a
            nine --max-men 4, 93e64856
            twelve --max-men 4, b5bcd3df
            """)
    void aSolveOnManyThreadsGivesThePublishedChecksum(String arguments, String checksum) throws Exception {
        String[] words = arguments.split(" ", -1);
        Solver solver = Solver.of(Variant.named(words[0])).withThreads(7);
        solver = words.length > 1 ? solver.withMaxMen(Integer.parseInt(words[2])) : solver;
        assertEquals(checksum, solver.solve().checksum());
        String published = Files.readString(Path.of("../docs/results.md")).replaceAll("\\s+", " ");
        assertTrue(published.contains(" " + arguments + " " + checksum));
    }
}
