package dev.morris.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code morris prove}. The fixtures must open for good: never regenerate them. */
class ProveCommandTest {
    private final String draw = fixture("centre-ban-v2.json");

    @TempDir
    Path folder;

    private static String fixture(String name) {
        try (InputStream in = ProveCommandTest.class.getResourceAsStream("/fixtures/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private static Run check(String text) {
        return Run.withInput(text, "prove", "--check", "-", "--json");
    }

    private static List<Object> verdict(Run run) {
        Map<String, Object> json = run.json();
        return List.of(json.get("holds"), json.get("variant"), json.get("position"), json.get("outcome"));
    }

    @Test
    void proofsOfBothVersionsHold() {
        assertEquals(
                List.of(true, "three-no-centre", ".../.../... w 3 3", "draw"),
                verdict(check(draw).assertDone()));
        assertEquals(
                List.of(true, "shisima-custom", "B/BB/.../WW/W w 0 0", "draw"),
                verdict(check(fixture("set-start-v2.json")).assertDone()));
        assertEquals(
                106L, check(fixture("centre-win-v1.json")).assertDone().json().get("answers"));
    }

    @Test
    void aProofOfAUsersGameChecksWithoutItsRulesFile() throws IOException {
        Path rules = Files.writeString(folder.resolve("Mühle \"1\".rules"), "based-on = three\nbanned-placements = a1");
        String proof = folder.resolve("proof.json").toString();
        Run proved = Run.of("prove", rules.toString(), "--rule", "jumps=yes", "--moves", "a2", "--out", proof)
                .assertDone();
        Files.delete(rules);
        assertEquals(
                proved.out(), Run.of("prove", "--check", proof).assertDone().out());
        assertTrue(proved.out().contains("draw rules") && proved.out().contains("jumps = yes"), proved.out());
    }

    @Test
    void aLossIsProvedByTheOtherSidesStrategy() {
        Run run = Run.of("prove", "three", "--moves", "b2", "--json").assertDone();
        assertEquals(List.of(true, "three", ".../.W./... b 2 3", "loss"), verdict(run));
        assertEquals(run.json().get("answers"), run.json().get("whiteAnswers"));
        assertEquals(8, ((List<?>) run.json().get("longestDefence")).size());
    }

    @Test
    void verifyTakesProvesFileOnlyIfItShowsTheCentreWinning() {
        String proof = folder.resolve("three.json").toString();
        Run.of("prove", "three", "--out", proof).assertDone();
        Run.of("verify", "centre-win", "--check", proof).assertDone();
        assertEquals(
                1, Run.withInput(draw, "verify", "centre-win", "--check", "-").code());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "outcome": "draw"         | "outcome": "win"          | comes round again
            "outcome": "draw"         | "outcome": "loss"         | comes round again
            "banned-openings": "b2"   | "banned-openings": ""     | its rules are not those of three-no-centre
            "variant": "three-no-centre" | "variant": "three"     | its rules are not those of three
            "c3 b3 a3                 | "b3 c3 a3                 | does not map the steps
            """)
    void aForgeryExitsWithOne(String original, String replacement, String reason) {
        Run run = check(draw.replace(original, replacement));
        assertEquals(1, run.code(), run.err());
        assertEquals(false, run.json().get("holds"));
        assertTrue(run.json().get("reason").toString().contains(reason), run.out());
    }

    @Test
    void aDrawWithoutBlacksStrategyNamesTheBranch() {
        Run run = Run.withInput(draw.replace(" b ", " - "), "prove", "--check", "-");
        assertEquals(1, run.code());
        assertTrue(
                run.out().contains("Black has no answer in W../.../... b 2 3.\nThe branch that fails: 1. a3\n"),
                run.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 2      | "version": 3                | use a newer release
            "outcome": "draw" | "outcome": "tie"            | "outcome" is not
            "rules"           | "laws"                      | has no "rules" object
            "symmetries": [   | "symmetries": "[", "": [    | has no "symmetries" array
            "c3 b3 a3         | "z9 b3 a3                   | no list of the board's points
            "men": "3"        | "men": "3", "men": "4"      | repeats an earlier key
            "men": "3"        | "MEN": "4", "men": "3"      | have a key that
            "men": "3"        | "men": "30"                 | men: give a number
            """)
    void whatIsNoProofIsBadInput(String original, String replacement, String cause) {
        check(draw.replace(original, replacement)).assertRefused(2, cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void theAnswersMayComeBeforeTheRules(String encoding) {
        int strategy = draw.indexOf("\"strategy\"");
        String moved = "\uFEFF{" + draw.substring(strategy, draw.lastIndexOf('}')) + "," + draw.substring(1, strategy)
                + "\"\": 0}";
        assertEquals(
                check(draw),
                Run.withInput(moved.getBytes(Charset.forName(encoding)), "prove", "--check", "-", "--json"));
    }

    @Test
    void whatIsTooLargeIsRefusedAtOnce() throws IOException {
        Path proof = folder.resolve("proof.json");
        Run.of("prove", "nine", "--out", proof.toString()).assertRefused(2, "too large to prove");
        assertFalse(Files.exists(proof));
        try (RandomAccessFile file = new RandomAccessFile(proof.toFile(), "rw")) {
            file.setLength((256 << 20) + 1);
        }
        Run.of("prove", "--check", proof.toString()).assertRefused(2, "larger than 256 MiB");
    }

    @Test
    void badUsageNamesTheCause() {
        Run.of("prove").assertRefused(2, "name a variant");
        Run.of("prove", "three", "--check", "proof.json").assertRefused(2, "--check only replays");
        Run.of("prove", "--rule", "men=4", "--check", "proof.json").assertRefused(2, "--check only replays");
        Run.of("prove", "three", "--table", "none.morris").assertRefused(3, "none.morris");
    }
}
