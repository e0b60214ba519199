package dev.morris.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Saving and replaying proofs. The fixture is of format version 1, and must open for good: never regenerate it. */
class SavedProofTest {
    private static final String AFTER_A1 = "\".../.W./B.. w 2 2\": ";
    private static String fixture;

    @TempDir
    Path folder;

    @BeforeAll
    static void readFixture() throws IOException {
        try (InputStream in = SavedProofTest.class.getResourceAsStream("/fixtures/centre-win-v1.json")) {
            fixture = new String(in.readAllBytes(), UTF_8);
        }
    }

    private static Run check(String text) {
        return Run.withInput(text, "verify", "centre-win", "--check", "-");
    }

    private static Map<?, ?> verdict(String text) {
        return (Map<?, ?>) VerifyCommandTest.claims(Run.withInput(text, "verify", "--check", "-", "--json"))
                .get(0);
    }

    @Test
    void aProofOfVersionOneStillHolds() {
        assertTrue(check(fixture).assertDone().out().startsWith("The proof holds"));
        assertEquals(
                Map.of("plies", 9L, "answers", 106L, "replies", 110L, "endings", 79L),
                verdict(fixture).get("counts"));
    }

    @Test
    void whatIsSavedReplaysToTheSameFigures() throws IOException {
        Path file = folder.resolve("my proof.json");
        Run saved = Run.of("verify", "centre-win", "--json", "--proof", file.toString())
                .assertDone();
        Run.of("verify", "centre-win", "--check", file.toString()).assertDone();
        assertEquals(
                ((Map<?, ?>) VerifyCommandTest.claims(saved).get(0)).get("counts"),
                verdict(Files.readString(file)).get("counts"));
    }

    @Test
    void aDotNameGetsAGraphWithAnEdgeForEveryReply() throws IOException {
        Path file = folder.resolve("proof.DOT");
        Run saved = Run.of("verify", "centre-win", "--json", "--proof", file.toString())
                .assertDone();
        Map<?, ?> counts =
                (Map<?, ?>) ((Map<?, ?>) VerifyCommandTest.claims(saved).get(0)).get("counts");
        List<String> lines = Files.readAllLines(file);
        assertEquals("digraph proof {", lines.get(0));
        assertEquals(
                counts.get("replies"),
                lines.stream().filter(line -> line.contains(" -> ")).count() - 1);
        assertEquals(
                counts.get("endings"),
                lines.stream().filter(line -> line.contains("filled")).count());
        Run.of("verify", "--check", file.toString()).assertRefused(2, "not well-formed JSON at line 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsItAsEditorsSaveIt(String encoding) {
        for (String mark : List.of("", "\uFEFF")) {
            byte[] bytes = (mark + fixture.replace("\n", "\r\n")).getBytes(Charset.forName(encoding));
            assertEquals(check(fixture), Run.withInput(bytes, "verify", "--check", "-"));
        }
    }

    @Test
    void unknownFieldsAndTheirOrderDoNotMatter() {
        String moved = fixture.replace("\"version\": 1,", "\"note\": {\"version\": [2]},")
                .replace("  }\n}", "}, \"version\": 1}");
        assertEquals(check(fixture), check(moved));
    }

    @Test
    void aMissingReplyExitsWithOneAndNamesTheBranch() {
        String forged = fixture.replace(AFTER_A1, "\"elsewhere\": ");
        String message = """
                The proof does not hold: White has no answer in .../.W./B.. w 2 2.
                The branch that fails: 1. b2 a1
                """;
        assertEquals(new Run(1, message, ""), check(forged));
        assertEquals(false, verdict(forged).get("holds"));
        assertEquals(List.of("b2", "a1"), verdict(forged).get("branch"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"b2\"", "\"\\u001b[2J\"", "null", "7", "[\"a2\"]"})
    void anAnswerThatIsNoLegalMoveExitsWithOne(String answer) {
        Run run = check(fixture.replace(AFTER_A1, AFTER_A1 + answer + ", \"elsewhere\": "));
        assertEquals(1, run.code(), run.err());
        assertTrue(run.out().endsWith("The branch that fails: 1. b2 a1\n"), run.out());
        assertFalse(run.out().contains("\u001b"));
    }

    @Test
    void aProofForOtherRulesExitsWithOne() {
        Run run = check(fixture.replace("\"three\"", "\"nine-holes\""));
        assertEquals(1, run.code());
        assertTrue(run.out().contains("in nine-holes, not the start of three"), run.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "morris-proof" | "other"             | "format" is not
            "version": 1   | "version": 3        | use a newer release
            "version"      | "edition"           | has no "version"
            "variant"      | "game"              | has no "variant"
            "three"        | "tree"              | did you mean three?
            "start"        | "start": 1, "start" | line 5 repeats an earlier key
            "strategy": {  | "strategy": 1, "": {| has no "strategy" object
            ".../.W./B.. w 2 2" | ".../.../... w 3 3" | repeats an earlier key
            "version": 1,  | "version": 1        | not well-formed JSON at line 4
            """)
    void whatIsNoProofIsBadInput(String original, String replacement, String cause) {
        check(fixture.replace(original, replacement)).assertRefused(2, cause);
    }

    @Test
    void emptyCutDoubledDeepAndOversizedFilesAreBadInput() {
        check("").assertRefused(2, "no JSON object");
        check(fixture.substring(0, 500)).assertRefused(2, "not well-formed JSON");
        check("\0\0{\0").assertRefused(2, "not text");
        check(fixture + fixture).assertRefused(2, "more follows");
        check("{\"a\":" + "[".repeat(100_000)).assertRefused(2, "not a saved proof");
        check(fixture + " ".repeat((1 << 20) - fixture.length())).assertDone();
        check(fixture + " ".repeat(1 << 20)).assertRefused(2, "larger than 1 MiB");
    }
}
