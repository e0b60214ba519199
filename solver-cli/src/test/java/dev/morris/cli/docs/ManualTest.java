package dev.morris.cli.docs;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.cli.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\(([^:#)]*)(?:#([^)]+))?\\)");
    private static final Pattern COMMAND_AND_FLAG = Pattern.compile("morris ([a-z]+) (--[a-z-]+).*");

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
        List<String> broken = new ArrayList<>();
        for (Matcher link = RELATIVE_LINK.matcher(Files.readString(page)); link.find(); ) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            String anchor = link.group(2);
            if (Files.notExists(target) || (anchor != null && !anchors(target).contains(anchor))) {
                broken.add(link.group());
            }
        }
        assertEquals(List.of(), broken);
    }

    @Test
    void everyCommandAndFlagIsInTheManual() throws IOException {
        List<String> texts = new ArrayList<>();
        for (Path page : pages()) {
            texts.add(Files.readString(page));
        }
        List<String> missing = new ArrayList<>();
        for (String entry : Commands.listing()) {
            Matcher listed = COMMAND_AND_FLAG.matcher(entry);
            if (listed.matches()
                    && texts.stream().noneMatch(text -> describes(text, listed.group(1), listed.group(2)))) {
                missing.add(entry);
            }
        }
        assertEquals(List.of(), missing);
    }

    private static boolean describes(String page, String command, String flag) {
        return Pattern.compile("`(morris )?" + command + "[ `]").matcher(page).find()
                && Pattern.compile(flag + "(?![a-z-])").matcher(page).find();
    }

    /** The names that GitHub gives to a page's headings. */
    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
