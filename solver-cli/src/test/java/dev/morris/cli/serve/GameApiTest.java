package dev.morris.cli.serve;

import static dev.morris.cli.serve.Client.SHARED;
import static dev.morris.cli.serve.Client.assertRefused;
import static dev.morris.cli.serve.Client.each;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The endpoints that a game is played through. */
class GameApiTest {
    private static final String ENDING = "WW./.B./B.B./.../.W. w 0 0";
    private static final String THERE_AND_BACK = "c1-e1 d3-e3 e1-c1 e3-d3 ";

    private static Map<String, Object> ending(String variant, String moves) throws Exception {
        return SHARED.api("game", "variant", variant, "position", ENDING, "moves", moves);
    }

    @Test
    void namesTheMenMillsAndPartsOfMoves() throws Exception {
        Map<String, Object> game = SHARED.api("game", "variant", "six", "moves", "a5 b4 c5 d2 e5xd2");
        assertEquals(Map.of("white", List.of("a5", "c5", "e5"), "black", List.of("b4")), game.get("men"));
        assertEquals(Map.of("white", 3L, "black", 4L), game.get("inHand"));
        assertEquals(List.of(List.of("a5", "c5", "e5")), game.get("mills"));
        assertEquals("d2", each(game.get("record"), "capture").get(4));
        assertEquals(List.of("white", "black", "white", "black", "white"), each(game.get("record"), "side"));
        assertEquals(12, each(game.get("moves"), "to").size());
    }

    @Test
    void stopsAtAPlyAndKeepsTheRestOfTheRecord() throws Exception {
        Map<String, Object> game = SHARED.api("game", "variant", "three", "moves", "1. B2, A1", "ply", "1");
        assertEquals(".../.W./... b 2 3", game.get("position"));
        assertEquals(99L, game.get("pliesLeft"));
        assertEquals(List.of("b2", "a1"), each(game.get("record"), "move"));
        assertRefused(400, "from 0 to 1", SHARED.get("api/game", "variant", "three", "moves", "b2", "ply", "2"));
    }

    @Test
    void endsAtTheThirdRepetition() throws Exception {
        assertEquals(2L, ending("six", THERE_AND_BACK).get("occurrences"));
        Map<String, Object> drawn = ending("six", THERE_AND_BACK.repeat(2));
        assertEquals("Drawn by threefold repetition", ((Map<?, ?>) drawn.get("result")).get("text"));
        assertEquals("draw", drawn.get("outcome"));
        assertEquals(List.of(), drawn.get("moves"));
    }

    @Test
    void showsARecordThatPlaysOnPastADraw() throws Exception {
        Map<String, Object> game = ending("six", THERE_AND_BACK.repeat(2) + "c1-e1");
        assertEquals("WW./.B./B.B./.../..W b 0 0", game.get("position"));
        assertNull(game.get("result"));
    }

    @Test
    void countsThePliesThatTheSwitchWouldKeep() throws Exception {
        assertEquals(1L, ending("six-flying", "c1-e1 c4-a1 e1-c1").get("pliesKeptBySwitch"));
        assertEquals(4L, ending("six", THERE_AND_BACK).get("pliesKeptBySwitch"));
    }

    @Test
    void choosesAMoveAndRepeatsItForASeed() throws Exception {
        assertEquals(
                "b2", SHARED.api("choose", "variant", "three", "level", "hard").get("move"));
        for (int seed = 0; seed < 5; seed++) {
            String[] easy = {"variant", "six", "level", "easy", "seed", String.valueOf(seed)};
            assertEquals(SHARED.api("choose", easy), SHARED.api("choose", easy));
        }
    }

    @Test
    void choosesNoMoveAfterTheEnd() throws Exception {
        assertRefused(
                400, "over", SHARED.get("api/choose", "variant", "three", "level", "hard", "moves", "a1 a2 b1 b2 c1"));
    }
}
