package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands on users' own variants: rules files, {@code --rule} and {@code morris rules}. */
class RulesFileCommandsTest {
    private static final String REFERENCE = "../solver-core/src/test/resources/reference/";
    private static final String STAR = REFERENCE + "star.rules";

    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static Run run(String command, String... variant) {
        List<String> words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.addAll(1, List.of(variant));
        return Run.withInput("a1 b1 c3", words.toArray(String[]::new)).assertDone();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"probe", "line --json", "stats", "perft 7", "check --sample 9", "puzzles", "rules", "review -"})
    void aFileOrARuleThatSpellsOutABuiltInVariantGivesItsAnswers(String command) throws IOException {
        Run builtIn = run(command, "three-no-centre");
        assertEquals(
                builtIn,
                run(command, file("mine.rules", run("rules", "three-no-centre").out())));
        assertEquals(builtIn, run(command, "three", "--rule", "Banned-Openings = B2"));
    }

    @Test
    void statsOfARulesFileAreTheReferenceCounts() throws IOException {
        Map<String, Object> reference = Run.parse(Files.readString(Path.of(REFERENCE, "star.json")));
        Map<String, Object> stats = Run.of("stats", STAR, "--json").json();
        for (String key : List.of("variant", "reachable", "placing", "wins", "draws", "losses", "blocked", "byPlies")) {
            assertEquals(reference.get(key), stats.get(key), key);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            six --rule blocked                      | --rule: 'blocked' is not KEY=VALUE
            six --rule bloked=passes                | did you mean blocked?
            six --rule blocked=pases                | did you mean passes?
            six --rule men=9                        | --rule: men: 9 a side do not fit
            six --rule men=4 --rule MEN=5           | given twice
            absent.rules                            | cannot read absent.rules: no such file
            src                                     | cannot read src: it is a folder
            pom.xml                                 | pom.xml: unknown key
            """)
    void aBadDefinitionGetsCodeTwoAndItsCause(String arguments, String cause) {
        assertEquals(
                "",
                Run.of(("probe " + arguments).split(" ", -1))
                        .assertRefused(2, cause)
                        .out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"stats", "solve", "check", "rules", "play"})
    void aNameOrTitleCannotSteerTheTerminal(String command) throws IOException {
        String rules = file("x.rules", "based-on = rota\nname = a\\u001b[2Jb\ntitle = a\\u001b[2J\\u202e\\rb");
        String out = run(command, rules).out();
        assertTrue(out.contains("[2J"), out);
        assertFalse(out.chars().anyMatch(c -> c == 0x1b || c == 0x202e || c == '\r'), out);
    }

    @Test
    void aTableOfOtherRulesNeverAnswers() {
        String table = folder.resolve("star.morris").toString();
        Run.of("solve", STAR, "--out", table).assertDone();
        assertEquals(Run.of("line", STAR), Run.of("line", STAR, "--table", table));
        Run.of("line", STAR, "--rule", "blocked=draws", "--table", table).assertRefused(3, "other rules");
    }

    @Test
    void aGameThatNobodyCanWinHasStats() throws IOException {
        String rules = file("ring.rules", "men = 3\nlines = a1 b1 c1 d1\npaths = d1 d2 c2 b2 a2 a1\nblocked = passes");
        assertTrue(run("stats", rules).out().endsWith("Every position is a draw.\n"));
    }

    @Test
    void aLineEndsWithTheRuleThatDrawsIt() {
        String out = Run.of("line", STAR, "--rule", "blocked=draws", "W/WW/.B./BB/. w 0 0")
                .assertDone()
                .out();
        assertTrue(out.endsWith("Drawn, as the side to move cannot move\n"), out);
    }

    @Test
    void aBlockedPlayerTypesPass() {
        String out = Run.withInput("PASS\nrecord", "play", STAR, "W/WW/.B./BB/. w 0 0", "--two-players")
                .assertDone()
                .out();
        assertTrue(out.contains("White is blocked: type pass.") && out.contains("1. pass"), out);
    }

    @Test
    void twoCapturesMayBeTypedOneAfterTheOther() {
        Run run = Run.withInput(
                "a5\nxd2\nxb4\nrecord",
                "play",
                "five",
                "--rule",
                "double-mill=two",
                "--two-players",
                "--moves",
                "c5 b4 e5 d4 a3 d2 a1 b2");
        assertTrue(run.assertDone().out().contains("5. a5xb4xd2"), run.out() + run.err());
    }

    @Test
    void theWarningNamesTheVariantsOwnMoveLimit() {
        String out = Run.of("play", "three", "--rule", "move-limit=4", "--two-players")
                .assertDone()
                .out();
        assertTrue(out.contains("The 4-move limit draws the game after 8 more plies."), out);
    }
}
