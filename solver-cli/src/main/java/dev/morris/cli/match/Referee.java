package dev.morris.cli.match;

import dev.morris.cli.play.AvailableTable;
import dev.morris.play.Opponent;
import dev.morris.record.GameRecord;
import dev.morris.record.Review;
import dev.morris.record.ReviewedMove;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.util.List;

/**
 * Plays one game between the engine and our opponent, and has the engine's moves rated by a {@link Review}.
 *
 * @param quietPlies after so many plies without a capture, the game is a draw
 */
record Referee(OutsideEngine engine, Opponent opponent, AvailableTable table, int quietPlies) {
    /** The engine plays {@code side}, from the end of the opening. */
    PlayedGame play(int number, Side side, Game opening, long seed) throws InterruptedException {
        Game game = opening;
        int moves = 0;
        String forfeit = null;
        try {
            engine.newGame(opening);
            while (!game.isOver() && PlayedGame.quietPlies(game) < quietPlies) {
                if (game.position().turn() == side) {
                    game = game.play(engine.move(game));
                    moves++;
                } else {
                    Move move = opponent.choose(game, seed);
                    engine.hear(game, move);
                    game = game.play(move);
                }
            }
        } catch (Forfeit conduct) {
            engine.kill();
            forfeit = conduct.getMessage();
        }
        Game played = game;
        List<ReviewedMove> rated = table.any().stream()
                .flatMap(held -> Review.ofHeld(held, GameRecord.of(played)).moves().stream())
                .filter(move -> move.side() == side && move.ply() > opening.plies())
                .toList();
        List<Mistake> mistakes = rated.stream()
                .filter(ReviewedMove::isMistake)
                .map(move -> new Mistake(number, move.ply(), before(move.ply(), played), move.played(), move.best()))
                .toList();
        return new PlayedGame(number, side, game, moves, rated.size(), mistakes, forfeit);
    }

    private static Position before(int ply, Game game) {
        Game earlier = game;
        while (earlier.plies() >= ply) {
            earlier = earlier.undo();
        }
        return earlier.position();
    }
}
