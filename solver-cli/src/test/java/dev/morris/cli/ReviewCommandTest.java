package dev.morris.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code morris review}. */
class ReviewCommandTest {
    private static final String GAME = "b3 b2 a3 c3 c1 a1";

    @TempDir
    private Path folder;

    @Test
    void printsTheContractsJson() {
        Run run = json(GAME);
        assertTrue(
                run.out().contains("\"moves\":[{\"move\":\"b3\",\"outcome\":\"loss\",\"plies\":8,\"mistake\":true,"));
        assertEquals(1L, run.json().get("deciding"));
        assertEquals(Map.of("winner", "black", "reason", "line"), run.json().get("result"));
    }

    @Test
    void aRecordAsPeopleSaveItGivesTheSameJson() {
        byte[] saved = "Club night\r\nMove;White;Black\r\n1;2;5\r\n2;1;3\r\n3;9;7\r\n".getBytes(UTF_16);
        assertEquals(json(GAME), Run.withInput(saved, "review", "three", "-", "--json"));
    }

    @Test
    void reviewsSeveralGamesUpToABadOne() {
        Run run = Run.withInput("b2 *\nb3 b2 *\nb2\nb2", "review", "three", "-", "--json");
        run.assertRefused(2, "line 4, move 1 for Black", "b2 is occupied");
        assertEquals(
                List.of(1, 2),
                run.jsonLines().stream()
                        .map(game -> ((List<?>) game.get("moves")).size())
                        .toList());
    }

    @Test
    void showsPeopleTheMarksAndTheVerdictWithoutControlCharacters() {
        String out = Run.withInput("Final \u001B[2J\n" + GAME, "review", "three", "-")
                .assertDone()
                .out();
        assertFalse(out.contains("\u001B"));
        assertTrue(out.contains("mistake: b2 is a win in 9 plies") && out.contains("slow: a1 is a loss in "), out);
        assertTrue(out.endsWith("should have played b2. Black wins with three in a line.\n"), out);
    }

    @Test
    void writesAnAnnotatedRecordThatReadsBack() throws IOException {
        String games = GAME + " 0-1\nb2";
        String file = folder.resolve("annotated.txt").toString();
        Run.withInput(games, "review", "three", "-", "--out", file).assertDone();
        assertEquals(json(games), Run.of("review", "three", file, "--json"));
        Run.of("review", "three", file, "--out", file).assertRefused(2, "the record itself");
        assertEquals(
                Files.readString(Path.of(file)),
                Run.withInput(games, "review", "three", "-", "--out", "-").out());
    }

    @Test
    void refusesAnEmptyOrMissingRecord() {
        Run.of("review", "three", "-").assertRefused(2, "no moves");
        Run.of("review", "three", folder.resolve("none").toString()).assertRefused(2, "no such file");
    }

    private static Run json(String record) {
        return Run.withInput(record, "review", "three", "-", "--json").assertDone();
    }

    @Test
    void aTableIsNeverOverwritten(@TempDir Path place) {
        String table = place.resolve("three.morris").toString();
        Run.of("solve", "three", "--out", table).assertDone();
        Run.withInput("b2 a1", "review", "three", "-", "--out", table).assertRefused(2, "it is a table");
        Run.of("verify", "centre-win", "--proof", table).assertRefused(2, "it is a table");
        Run.of("check", "three", "--table", table).assertDone();
    }
}
