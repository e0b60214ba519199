package dev.morris.cli.match;

import dev.morris.cli.engine.Turn;
import dev.morris.cli.play.AvailableTable;
import dev.morris.play.Opponent;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Side;
import dev.morris.tablebase.RatedMove;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays one game between the engine and our opponent, and rates the engine's moves.
 *
 * @param quietPlies after so many plies without a capture, the game is a draw
 */
record Referee(OutsideEngine engine, Opponent opponent, AvailableTable table, int quietPlies) {
    PlayedGame play(int number, Side side, Game opening, long seed) throws InterruptedException {
        List<String> actions = new ArrayList<>();
        Game game = Game.from(opening.start());
        List<Mistake> mistakes = new ArrayList<>();
        int moves = 0;
        int rated = 0;
        String forfeit = null;
        for (Move move : opening.moves()) {
            game = play(game, move, actions);
        }
        try {
            engine.newGame();
            while (!game.isOver() && PlayedGame.quietPlies(game) < quietPlies) {
                if (game.position().turn() != side) {
                    game = play(game, opponent.choose(game, seed), actions);
                    continue;
                }
                Move move = engine.move(game, actions);
                List<RatedMove> ratings = ratings(game);
                for (RatedMove played : ratings) {
                    if (played.move().equals(move)
                            && played.value().outcome()
                                    != ratings.get(0).value().outcome()) {
                        mistakes.add(new Mistake(number, game.plies() + 1, game.position(), played, ratings.get(0)));
                    }
                }
                moves++;
                rated += ratings.isEmpty() ? 0 : 1;
                game = game.play(move);
            }
        } catch (Forfeit conduct) {
            engine.end(/* atOnce= */ true);
            forfeit = conduct.getMessage();
        }
        return new PlayedGame(number, side, game, moves, rated, mistakes, forfeit);
    }

    private static Game play(Game game, Move move, List<String> actions) {
        actions.addAll(Turn.of(game).actions(move));
        return game.play(move);
    }

    private List<RatedMove> ratings(Game game) {
        return table.holding(game.position())
                .map(tablebase -> tablebase.moves(game))
                .orElse(List.of());
    }
}
