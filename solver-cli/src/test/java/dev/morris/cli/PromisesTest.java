package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import org.junit.jupiter.api.Test;

/** Programs written against a release keep working: nothing that is listed may go or change. */
class PromisesTest {
    static final Path LISTINGS = Path.of("src/test/resources/promises");

    @Test
    void theExportedApiIsAsListed() throws IOException {
        assertKept("api.txt", Library.listing());
    }

    @Test
    void theCommandsAreAsListed() throws IOException {
        assertKept("commands.txt", Commands.listing());
    }

    static void assertKept(String name, SortedSet<String> present) throws IOException {
        Path listing = LISTINGS.resolve(name);
        List<String> promised = Files.readAllLines(listing);
        assertEquals(List.of(), without(promised, present), "promised in " + name + ", and now removed or changed");
        if (Boolean.getBoolean("promises.extend")) {
            Files.writeString(listing, String.join("\n", present) + "\n");
        } else {
            assertEquals(List.of(), without(present, promised), "not in " + name + ": add with -Dpromises.extend");
        }
    }

    private static List<String> without(Collection<String> lines, Collection<String> others) {
        return lines.stream().filter(line -> !others.contains(line)).toList();
    }
}
