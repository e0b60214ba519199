package dev.morris.play;

import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.record.GameRecord;
import dev.morris.record.Review;
import dev.morris.record.ReviewedMove;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Solver;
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
    void hardOpensWithTheBestChance() {
        Tablebase six = Tablebase.of(SIX);
        Chances chances = Chances.of(six, SIX.start());
        for (int seed = 0; seed < 8; seed++) {
            Move opening = Level.HARD.choose(six, Game.of(SIX), seed);
            assertEquals(
                    chances.moves().get(0).estimate(),
                    chances.find(opening).orElseThrow().estimate());
        }
    }

    @Test
    void onlyHardReadsTheTableThatItIsGiven() throws InterruptedException {
        Tablebase endings = Solver.of(SIX).withMaxMen(3).solve().tablebase();
        Game start = Game.of(SIX);
        assertThrows(TableException.class, () -> Level.HARD.choose(endings, start, 1));
        assertEquals(Level.EASY.choose(Tablebase.of(SIX), start, 1), Level.EASY.choose(endings, start, 1));
    }

    @Test
    void hardEndsADrawnGameOnlyIfEveryDrawingMoveDoes() {
        Tablebase six = Tablebase.of(SIX);
        Game game = Game.of(SIX);
        while (!game.isOver() && game.plies() < 120) {
            Game before = game;
            game = game.play(Level.HARD.choose(six, game, 1));
            boolean canGoOn = six.moves(before).stream()
                    .anyMatch(move -> move.value().equals(Value.DRAW)
                            && !before.play(move.move()).isOver());
            assertEquals(canGoOn, !game.isOver());
            assertEquals(Value.DRAW, six.probe(game));
        }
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
