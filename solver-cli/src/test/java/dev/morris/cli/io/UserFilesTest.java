package dev.morris.cli.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.morris.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class UserFilesTest {
    @TempDir
    Path folder;

    @Test
    void savingReplacesTheFileAndLeavesNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("game.txt"), "a longer, older game");
        UserFiles.save(file, "Mühle");
        assertEquals("Mühle", Files.readString(file));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingKeepsLinksAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("game.txt"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        UserFiles.save(Files.createSymbolicLink(folder.resolve("link"), file), "new");
        assertEquals("new", Files.readString(file));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }

    @Test
    void aFailureNamesTheFileAndTheCause() {
        Path lost = folder.resolve("absent").resolve("game.txt");
        assertEquals("cannot write " + lost + ": no such file or folder", refusal(lost));
        assertEquals("cannot write " + folder + ": it is a folder", refusal(folder));
    }

    private static String refusal(Path file) {
        return assertThrows(InvalidInputException.class, () -> UserFiles.save(file, ""))
                .getMessage();
    }
}
