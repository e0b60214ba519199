package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
    private static final Path FIXTURE = Path.of("../solver-core/src/test/resources/fixtures/three-no-centre-v1.morris");

    @TempDir
    Path folder;

    @Test
    void anOldTableBecomesWhatASolveWritesAndStaysAsItWas() throws IOException {
        Path old = Files.copy(FIXTURE, folder.resolve("old"));
        Path converted = folder.resolve("converted");
        Path solved = folder.resolve("solved");
        String out = Run.of("convert", old.toString(), "--out", converted.toString())
                .assertDone()
                .out();
        assertTrue(out.startsWith("Wrote the table of three-no-centre to " + converted + ": 7 sectors, "), out);
        Run.of("solve", "three-no-centre", "--out", solved.toString()).assertDone();
        assertEquals(-1, Files.mismatch(solved, converted));

        Run.of("convert", old.toString(), "--out", old.toString()).assertRefused(2, "old");
        assertEquals(-1, Files.mismatch(FIXTURE, old));
    }

    @Test
    void whatIsNoTableWritesNothing() {
        Path out = folder.resolve("new");
        Run.of("convert", "pom.xml", "--out", out.toString()).assertRefused(3, "pom.xml");
        assertFalse(Files.exists(out));
    }
}
