package dev.morris.rules;

import static dev.morris.oracle.Refusals.assertRefused;
import static dev.morris.oracle.Setups.notation;
import static dev.morris.oracle.Setups.played;
import static dev.morris.oracle.Setups.points;
import static dev.morris.oracle.Setups.sliding;
import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.SIX_FLYING;
import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** One test for each rule that other morris programs have got wrong. */
class NamedRulesTest {
    @Test
    void aManInAMillIsSafe() {
        assertEquals(List.of("c5-e5", "e3-e5xa1"), movesTo("e5", sliding(SIX, "a5 c5 e3", "b4 c4 d4 a1")));
    }

    @Test
    void withAllEnemyMenInMillsAnyMayBeTaken() {
        assertEquals(
                List.of("c5-e5", "e3-e5xb4", "e3-e5xc4", "e3-e5xd4"),
                movesTo("e5", sliding(SIX, "a5 c5 e3", "b4 c4 d4")));
    }

    @Test
    void twoMillsAtOnceTakeOneMan() {
        Position position = played(SIX, "a5 b4 c5 c4 e3 b2 e1 d2").position();
        assertEquals(List.of("e5xb4", "e5xc4", "e5xb2", "e5xd2"), movesTo("e5", position));
        assertEquals("WWW/.B./...W/B.B/..W b 1 2", position.play("e5xb4").toString());
    }

    @Test
    void theLastPlacementClosesAMill() {
        Position position = played(SIX, "a5 b4 c5 d4 b3 b2 d3 d2 c1 a1 e1").position();
        assertRefused("c4 closes a mill: name the man to take, as in c4xa5", () -> position.play("c4"));
        Position after = position.play("c4xa5");
        assertEquals(".W./BBB/.WW./B.B/BWW w 0 0", after.toString());
        assertTrue(after.moves().stream().allMatch(move -> move.from().isPresent()));
    }

    @Test
    void blockedRightAfterTheLastPlacement() {
        Game game = played(SIX, "a5 e5 c5 a1 a3 d4 b4 b2 c4 e3 b3");
        assertFalse(game.isOver());
        assertEnded(Side.BLACK, Result.Reason.BLOCKED, game.play("c1"));
    }

    @Test
    void closingAMillCanLeaveTheMoverBlockedNextTurn() {
        String moves = "e3-e5xa1 d3-e3";
        assertEnded(
                Side.BLACK, Result.Reason.BLOCKED, played(Game.from(sliding(SIX, "a5 c5 e3", "a3 c4 d3 a1")), moves));
        assertFalse(played(Game.from(sliding(SIX_FLYING, "a5 c5 e3", "a3 c4 d3 a1")), moves)
                .isOver());
    }

    @Test
    void aMillOpenedAndClosedAgainCapturesAgain() {
        Game game = played(Game.from(sliding(SIX, "a5 c5 e3", "b4 b2 d2 a1")), "e3-e5xa1 b4-c4 e5-e3 c4-b4");
        assertEquals(List.of("c5-e5", "e3-e5xb4", "e3-e5xb2", "e3-e5xd2"), movesTo("e5", game.position()));
        assertEnded(Side.WHITE, Result.Reason.TOO_FEW_MEN, game.play("e3-e5xb4"));
    }

    @Test
    void aMillThatMerelyStandsTakesNothing() {
        assertEquals(List.of("c2-c1"), movesTo("c1", sliding(SIX, "a5 c5 e5 c2", "b4 b2 d2")));
    }

    @Test
    void aManSlidingAlongALineDoesNotCountTwice() {
        assertEquals(List.of("c5-e5"), movesTo("e5", sliding(SIX, "a5 c5 c2", "b4 b2 d2")));
    }

    @Test
    void fewMenOnTheBoardButMoreInHandIsNoLoss() {
        Position position = played(SIX, "a5 b4 c5 c4 e5xb4").position();
        assertEquals(1, Integer.bitCount(position.men(Side.BLACK)));
        assertEquals(Optional.empty(), position.result());
        assertEquals(12, position.moves().size());
    }

    @Test
    void threeMenOnTheBoardButMoreInHandDoNotFly() {
        Position position = played(SIX_FLYING, "a5 b4 e1 d2 c2 c4").position();
        assertTrue(position.moves().stream().allMatch(move -> move.from().isEmpty()));
        assertRefused("a5-d3 is illegal: White still has 3 men to place; name one point", () -> position.play("a5-d3"));
    }

    @Test
    void onlyTheSideWithThreeMenFlies() {
        Position position = sliding(SIX_FLYING, "a5 e3 c1", "b4 d4 b2 d2");
        assertEquals(3 * 9, position.moves().size());
        assertEquals(8, position.play("a5-e5").moves().size());
    }

    @Test
    void aSlideToThePointWithIndexZero() {
        Position position = sliding(THREE, "a2 b1 c2", "b3 a1 c1");
        Move move = position.move("a2-a3");
        assertEquals(0, move.to());
        assertTrue(position.moves().contains(move));
        assertEquals("WB./..W/BWB b 0 0", position.play(move).toString());
    }

    @Test
    void aSlideFromAndACaptureOnThePointWithIndexZero() {
        assertEquals(
                points(SIX, "c5 e1 c2"),
                sliding(SIX, "a5 e1 c2", "b4 d4 b2").play("a5-c5").men(Side.WHITE));
        assertEquals(
                points(SIX, "e1 a1 c2"),
                sliding(SIX, "b4 c4 d3", "a5 e1 a1 c2").play("d3-d4xa5").men(Side.BLACK));
    }

    @Test
    void aPlacementOnAnOccupiedPoint() {
        Position position = played(THREE, "b2 a1").position();
        assertRefused("b2 is illegal: b2 is occupied", () -> position.play("b2"));
        assertRefused("a1 is illegal: a1 is occupied", () -> position.play("a1"));
    }

    @Test
    void onlyTheGamesFirstManIsBannedFromTheCentre() {
        Position start = Variant.THREE_NO_CENTRE.start();
        assertRefused("b2 is illegal: in three-no-centre the first man may not go on b2", () -> start.play("b2"));
        assertEquals(".../.B./W.. w 2 2", start.play("a1").play("b2").toString());
        assertEquals(".../.W./WB. b 1 2", start.play("a1").play("b1").play("b2").toString());
    }

    @Test
    void aConnectingLineIsAMillOnlyInGhana() {
        assertEquals(List.of("c4"), movesTo("c4", played(SIX, "c5 a1").position()));
        assertEquals(
                List.of("c4xa1"),
                movesTo("c4", played(Variant.SIX_GHANA, "c5 a1").position()));
        assertEquals(List.of("c5-e5", "e3-e5xa1"), movesTo("e5", sliding(Variant.SIX_GHANA, "a5 c5 e3", "c1 c2 a1")));
    }

    /** Each side walks three men round its own square, so a position comes back only after 48 plies. */
    @Test
    void aRepetitionOverALongCycle() {
        List<String> outer = List.of("a5", "c5", "e5", "e3", "e1", "c1", "a1", "a3");
        List<String> inner = List.of("b4", "c4", "d4", "d3", "d2", "c2", "b2", "b3");
        int[] starts = {0, 3, 5};
        Game game = Game.from(sliding(SIX, "a5 e3 c1", "b4 d3 c2"));
        for (int ply = 0; ply < 96; ply++) {
            assertFalse(game.isOver());
            List<String> square = ply % 2 == 0 ? outer : inner;
            int from = starts[ply / 2 % 3] + ply / 6;
            game = game.play(square.get(from % 8) + "-" + square.get((from + 1) % 8));
        }
        assertEquals(Result.Reason.REPETITION, game.result().orElseThrow().reason());
    }

    @Test
    void aWinOnTheHundredthPlyStands() {
        Game game = played(THREE, "a3 a1 a2 b1 b3 c2 " + "b3-c3 c2-b2 c3-b3 b2-c2 ".repeat(23) + "b3-c3");
        assertEquals(99, game.plies());
        assertEnded(Side.BLACK, Result.Reason.LINE, game.play("c2-c1"));
        assertEquals(
                Result.Reason.MOVE_LIMIT,
                game.play("c2-b2").result().orElseThrow().reason());
    }

    private static List<String> movesTo(String point, Position position) {
        int to = position.variant().board().point(point).orElseThrow();
        return notation(
                position.moves().stream().filter(move -> move.to() == to).toList());
    }

    private static void assertEnded(Side winner, Result.Reason reason, Game game) {
        assertEquals(Optional.of(winner), game.result().orElseThrow().winner());
        assertEquals(reason, game.result().orElseThrow().reason());
    }
}
