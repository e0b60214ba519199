package dev.morris.cli.docs;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every command and Java snippet of the README and the manual does what its page says. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the commands are written for a POSIX shell")
class ManualTest {
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\(([^:#)]+)[#)]");

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(Path.of(".."));
                Stream<Path> docs = Files.list(Path.of("../docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    @Execution(ExecutionMode.CONCURRENT)
    void thePageCanBeFollowed(Path page, @TempDir Path folder) throws IOException {
        Follower follower = new Follower(folder);
        assertAll(Block.allOf(page).stream()
                .map(block -> () -> assertAll(page + ":" + block.line(), () -> follower.follow(block))));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsLinksLeadSomewhere(Path page) throws IOException {
        List<String> broken = RELATIVE_LINK
                .matcher(Files.readString(page))
                .results()
                .map(link -> link.group(1))
                .filter(target -> Files.notExists(page.resolveSibling(target)))
                .toList();
        assertEquals(List.of(), broken);
    }
}
