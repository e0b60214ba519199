package dev.morris.cli.serve;

import static dev.morris.cli.serve.Client.SHARED;
import static dev.morris.cli.serve.Client.json;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.cli.Run;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the API and the command line do the same job, they give the same object or the same refusal. */
class SameAsCommandLineTest {
    @ParameterizedTest
    @CsvSource({
        "three, .../.../... w 3 3, '', win, 9",
        "Three, .../.w./... B 2 3, '', loss, 8",
        "six, .../.../..../.../... w 6 6, 1. a5 b4, win, 27",
        "six, WBW/WWB/BWB./B../.W. w 0 0, '', win, 119"
    })
    void probe(String variant, String position, String moves, String outcome, long plies) throws Exception {
        Map<String, Object> answer = SHARED.api("probe", "variant", variant, "position", position, "moves", moves);
        assertEquals(List.of(outcome, plies), List.of(answer.get("outcome"), answer.get("plies")));
        assertEquals(
                Run.of("probe", variant, position, "--moves", moves, "--json").json(), answer);
    }

    @ParameterizedTest
    @CsvSource({
        "sixx, .../.../... w 3 3, '', 400",
        "three, nonsense, '', 400",
        "three, WWW/.../... w 0 3, '', 400",
        "three, .../.../... w 3 3, b2 b2, 400",
        "six, .../.../..../.../... w 6 6, a5 b4 c5 d2 e5, 400"
    })
    void refusal(String variant, String position, String moves, int status) throws Exception {
        Object error = json(status, SHARED.get("api/probe", "variant", variant, "position", position, "moves", moves))
                .get("error");
        assertEquals(Run.of("probe", variant, position, "--moves", moves).err(), "morris: " + error + "\n");
    }

    @Test
    void missingTableWithAdviceForAServer() throws Exception {
        Run.of("probe", "nine").assertRefused(3, "morris solve nine");
        assertEquals(
                "nine has values only for endings with empty hands and up to 5 men a side; for all values, run"
                        + " 'morris solve nine --out FILE' and serve with --table FILE",
                json(404, SHARED.get("api/probe", "variant", "nine")).get("error"));
    }

    @Test
    void reviewOfMoves() throws Exception {
        assertEquals(
                Run.withInput("a1 b3 c2", "review", "three", "-", "--json").json(),
                SHARED.api("review", "variant", "three", "moves", "a1 b3 c2"));
    }

    @Test
    void reviewOfAFileOfGames() throws Exception {
        byte[] file = "[Event \"Café\"]\n1. b2 a1 *\n\n[Event \"Return\"]\n1. c3 b2 *\n".getBytes(UTF_16);
        Object games = json(200, SHARED.send("POST", "api/review?variant=three", BodyPublishers.ofByteArray(file)))
                .get("games");
        assertEquals(List.of("Café", "Return"), Client.each(games, "title"));
        ((List<?>) games).forEach(game -> ((Map<?, ?>) game).remove("title"));
        assertEquals(Run.withInput(file, "review", "three", "-", "--json").jsonLines(), games);
    }

    @Test
    void puzzles() throws Exception {
        assertEquals(Run.of("puzzles", "six", "--json").json(), SHARED.api("puzzles", "variant", "six"));
    }
}
