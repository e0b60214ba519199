package dev.morris.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.tablebase.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;

/** What the tests of table files share. */
public final class Tables {
    private Tables() {}

    /** Solves to a path, and returns the file's bytes. */
    public static byte[] solve(Solver solver, Path path) throws IOException, InterruptedException {
        solver.solveTo(path).tablebase().close();
        return Files.readAllBytes(path);
    }

    /** Asserts the reason for a refusal, and some of its words. */
    public static void assertFails(Reason reason, String words, Executable action) {
        TableException refusal = assertThrows(TableException.class, action);
        assertEquals(reason, refusal.reason(), refusal.getMessage());
        assertTrue(refusal.getMessage().contains(words), refusal.getMessage());
    }

    public static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
