package dev.morris.files;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import org.junit.jupiter.api.Test;

class CausesTest {
    @Test
    void aRefusalIsSaidInWordsAndNotAsAFilesName() {
        assertEquals("permission denied", Causes.of(new AccessDeniedException("table")));
        assertEquals("Read-only", Causes.of(new FileSystemException("table", null, "Read-only")));
        assertEquals("No space left", Causes.of(new IOException("No space\nleft")));
        assertEquals("java.io.IOException", Causes.of(new IOException()));
    }
}
