package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualsTest {
    @Test
    void everyCommandGetsAManPageAndCompletion(@TempDir Path share) throws IOException {
        Manuals.main(new String[] {share.toString()});

        String completion = Files.readString(share.resolve("bash-completion/completions/morris"));
        assertTrue(completion.contains("--max-men") && completion.contains("six-flying"));
        for (String command : Commands.names()) {
            assertTrue(Files.readString(share.resolve("man/man1/morris.1")).contains("morris\\-" + command + "(1)"));
            assertTrue(Files.readString(share.resolve("man/man1/morris-" + command + ".1"))
                    .startsWith(".TH MORRIS-"));
        }
        String probe = Files.readString(share.resolve("man/man1/morris-probe.1"));
        assertTrue(probe.contains("\n\\-\\-batch FILE\n"), probe);
        assertTrue(probe.contains("morris probe three \\(aq.../.W./... b 2 3\\(aq\n"), probe);
    }
}
