package dev.morris.play;

import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.record.GameRecord;
import dev.morris.record.Review;
import dev.morris.record.ReviewedMove;
import dev.morris.rules.Game;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hard is perfect and sets traps; the others miss only what lies beyond their sight. */
class LevelTest {
    private static final int GAMES = 30;

    @ParameterizedTest
    @ValueSource(strings = {"three", "three-no-centre", "achi", "six"})
    void hardAlwaysPlaysABestMove(String name) {
        for (int seed = 0; seed < GAMES; seed++) {
            for (ReviewedMove move : review(play(Variant.named(name), Level.EASY, Level.HARD, seed))
                    .moves()) {
                assertTrue(move.side() == Side.WHITE || move.played().equals(move.best()), move::toString);
            }
        }
    }

    @Test
    void hardLeavesTheMostLosingReplies() {
        Tablebase six = Tablebase.of(SIX);
        int choices = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            for (Game game = play(SIX, Level.MEDIUM, Level.MEDIUM, seed).undo(); game.plies() > 0; game = game.undo()) {
                if (game.plies() < 12 && six.probe(game).equals(Value.DRAW)) {
                    long traps = losingReplies(
                            game.play(Level.HARD.choose(six, game, seed)).position());
                    for (RatedMove other : six.moves(game)) {
                        if (other.value().equals(Value.DRAW)) {
                            assertTrue(traps >= losingReplies(other.position()));
                            choices += traps > losingReplies(other.position()) ? 1 : 0;
                        }
                    }
                }
            }
        }
        assertTrue(choices > GAMES);
    }

    @ParameterizedTest
    @CsvSource({"EASY,2", "MEDIUM,4"})
    void errsOnlyBeyondItsSight(Level level, int sight) {
        int mistakes = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            for (ReviewedMove move : review(play(THREE, level, level, seed)).moves()) {
                if (move.isMistake() && move.ply() < 90) {
                    mistakes++;
                    assertTrue(move.best().value().plies().orElse(sight + 1) > sight, move::toString);
                    assertTrue(move.played().value().plies().orElse(sight + 1) > sight, move::toString);
                }
            }
        }
        assertTrue(mistakes > 0);
    }

    @ParameterizedTest
    @CsvSource({"HARD,MEDIUM", "MEDIUM,EASY"})
    void beatsTheLevelBelow(Level stronger, Level weaker) {
        int lead = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            lead += whiteScore(play(SIX, stronger, weaker, seed)) - whiteScore(play(SIX, weaker, stronger, seed));
        }
        assertTrue(lead > GAMES / 2, "lead " + lead);
    }

    @Test
    void theSeedChoosesTheGame() {
        assertEquals(play(SIX, Level.EASY, Level.HARD, 1), play(SIX, Level.EASY, Level.HARD, 1));
        assertNotEquals(play(SIX, Level.EASY, Level.HARD, 1), play(SIX, Level.EASY, Level.HARD, 2));
    }

    @Test
    void refusesAFinishedGameAndAnUnknownName() {
        Game finished = play(THREE, Level.HARD, Level.HARD, 1);
        assertEquals(9, finished.plies());
        assertThrows(InvalidInputException.class, () -> Level.EASY.choose(Tablebase.of(THREE), finished, 1));
        assertEquals(Level.MEDIUM, Level.named(" Medium"));
        assertThrows(InvalidInputException.class, () -> Level.named("hrad"));
    }

    private static long losingReplies(Position position) {
        return Tablebase.of(SIX).moves(position).stream()
                .filter(reply -> reply.value().outcome() == Outcome.LOSS)
                .count();
    }

    private static int whiteScore(Game game) {
        return game.result()
                .orElseThrow()
                .winner()
                .map(side -> side == Side.WHITE ? 1 : -1)
                .orElse(0);
    }

    private static Review review(Game game) {
        return Review.of(Tablebase.of(game.start().variant()), GameRecord.of(game));
    }

    private static Game play(Variant variant, Level white, Level black, long seed) {
        Game game = Game.of(variant);
        while (!game.isOver()) {
            Level level = game.position().turn() == Side.WHITE ? white : black;
            game = game.play(level.choose(Tablebase.of(variant), game, seed));
        }
        return game;
    }
}
