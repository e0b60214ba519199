package dev.morris.rules;

import static dev.morris.oracle.Refusals.assertRefused;
import static dev.morris.oracle.Setups.notation;
import static dev.morris.oracle.Setups.played;
import static dev.morris.oracle.Setups.sliding;
import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A game's history, and the two rules that draw it. */
class GameTest {
    private static final String THREE_PLACED = "a3 a1 a2 b1 b3 c2 ";
    private static final String THREE_SHUFFLE = "b3-c3 c2-b2 c3-b3 b2-c2 ";
    private static final String SIX_SHUFFLE = "a5-c5 b4-c4 c5-a5 c4-b4 ";

    private final Game endgame = Game.from(sliding(SIX, "a5 e3 c1", "b4 d3 c2"));

    @Test
    void playingOnPastADrawStartsANewGame() {
        Game drawn = played(endgame, SIX_SHUFFLE.repeat(2));
        Move move = drawn.position().move("a5-c5");
        assertTrue(drawn.isOver());
        assertEquals(Game.from(drawn.position().play(move)), drawn.playOn(move));
        assertEquals(endgame.play(move), endgame.playOn(move));
    }

    @Test
    void remembersItsMovesAndUndoesThem() {
        Game game = played(THREE, "b2 a1 c3");
        assertEquals(List.of("b2", "a1", "c3"), notation(game.moves()));
        assertEquals(3, game.plies());
        assertEquals(THREE.start(), game.start());
        assertEquals(".../.../... w 3 3 [b2, a1, c3]", game.toString());
        assertEquals(".../.W./B.. w 2 2", game.undo().position().toString());
        assertEquals(Game.of(THREE), game.undo().undo().undo());
        assertRefused("there is no move to undo", () -> Game.of(THREE).undo());
    }

    @Test
    void gamesAreEqualByStartAndMovesNotByPosition() {
        Game game = played(THREE, "b2 a1 c3");
        assertEquals(game, played(THREE, "b2 a1 c3"));
        assertEquals(game.hashCode(), played(THREE, "b2 a1 c3").hashCode());
        assertNotEquals(game.hashCode(), game.undo().hashCode());
        assertNotEquals(game, played(THREE, "c3 a1 b2"));
        assertNotEquals(game, played(Variant.ACHI, "b2 a1 c3"));
    }

    @Test
    void theSmallBoardIsDrawnAfterFiftyMovesEachAndNeverByRepetition() {
        Game game = played(THREE, THREE_PLACED + THREE_SHUFFLE.repeat(23) + "b3-c3");
        assertEquals(OptionalInt.of(1), game.pliesLeft());
        assertFalse(game.isOver());
        Game drawn = game.play("c2-b2");
        assertTrue(drawn.isOver());
        assertEquals(Optional.empty(), drawn.result().orElseThrow().winner());
        assertRefused("c3-b3 comes after the end of the game: Drawn by the 50-move limit", () -> drawn.play("c3-b3"));
    }

    @Test
    void aGameThatIsSetUpCountsThePlacementsBeforeIt() {
        assertEquals(OptionalInt.of(100), Game.of(THREE).pliesLeft());
        assertEquals(
                OptionalInt.of(97),
                Game.from(THREE.position("B../.W./..W b 1 2")).pliesLeft());
        assertEquals(
                OptionalInt.of(94),
                Game.from(THREE.position("WB./..W/BWB b 0 0")).pliesLeft());
        assertEquals(
                OptionalInt.of(92),
                Game.from(Variant.ACHI.position("WBW/WB./BWB w 0 0")).pliesLeft());
        assertEquals(OptionalInt.empty(), endgame.pliesLeft());
    }

    @Test
    void theThirdOccurrenceDrawsAndUndoTakesItBack() {
        Game drawn = played(endgame, SIX_SHUFFLE.repeat(2));
        assertEquals(3, drawn.occurrences(endgame.position()));
        assertEquals(Optional.empty(), drawn.result().orElseThrow().winner());
        assertRefused(
                "a5-c5 comes after the end of the game: Drawn by threefold repetition", () -> drawn.play("a5-c5"));
        assertFalse(drawn.undo().isOver());
        assertFalse(drawn.undo().play("c4-d4").isOver());
    }

    @Test
    void aMirrorImageOrAnotherVariantIsAnotherPosition() {
        assertEquals(0, endgame.occurrences(sliding(SIX, "e5 a3 c1", "d4 b3 c2")));
        assertEquals(
                0,
                endgame.occurrences(
                        Variant.SIX_FLYING.position(endgame.position().toString())));
    }

    @Test
    void occurrencesAreExactThroughALongGame() {
        Random random = new Random(1);
        List<Position> seen = new ArrayList<>(List.of(endgame.position()));
        Game game = endgame;
        while (game.plies() < 600) {
            List<Move> moves = game.position().moves();
            Game next = game.play(moves.get(random.nextInt(moves.size())));
            if (!next.isOver()) {
                game = next;
                seen.add(game.position());
                assertEquals(Collections.frequency(seen, game.position()), game.occurrences(game.position()));
            }
        }
        for (Position position : seen) {
            assertEquals(Collections.frequency(seen, position), game.occurrences(position));
        }
    }

    @Test
    void resultsCompareByWinnerAndReason() {
        Result line = played(THREE, "a1 a2 b1 b2 c1").result().orElseThrow();
        Result blackLine = played(THREE, "a1 a2 b1 b2 a3 c2").result().orElseThrow();
        Result blocked = SIX.position(".W./WBB/W.W./WWB/... b 0 0").result().orElseThrow();
        assertEquals(line, played(THREE, "a3 a2 b3 b2 c3").result().orElseThrow());
        assertEquals(
                line.hashCode(),
                played(THREE, "a3 a2 b3 b2 c3").result().orElseThrow().hashCode());
        assertNotEquals(line, blackLine);
        assertNotEquals(line, blocked);
        assertEquals("Black wins with three in a line", blackLine.toString());
        assertEquals("White wins, as Black cannot move", blocked.toString());
    }
}
