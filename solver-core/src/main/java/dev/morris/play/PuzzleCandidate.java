package dev.morris.play;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import java.util.List;
import java.util.Optional;

/**
 * A reachable position with exactly one winning move, and time to win before any move limit.
 *
 * @param game the game that reaches the position
 * @param plies the length of the win
 * @param hardness that length, scaled, and up to half as much again if the wrong moves are tempting
 */
record PuzzleCandidate(Game game, int plies, int hardness) {
    static Optional<PuzzleCandidate> at(Game game, Tablebase tablebase) {
        Position position = game.position();
        if (outcome(tablebase, position) != Outcome.WIN) {
            return Optional.empty();
        }
        List<Move> moves = position.moves();
        List<Position> won = moves.stream()
                .map(position::play)
                .filter(next -> outcome(tablebase, next) == Outcome.LOSS)
                .limit(2)
                .toList();
        if (won.size() > 1 || moves.size() == 1) {
            return Optional.empty();
        }
        int plies = tablebase.probe(won.get(0)).beforeMove().plies().orElseThrow();
        if (plies > game.pliesLeft().orElse(Integer.MAX_VALUE)) {
            return Optional.empty();
        }
        return Optional.of(new PuzzleCandidate(game, plies, plies * (400 + temptation(position, won.get(0)))));
    }

    /** A large table finds an outcome several times as fast as a value. */
    private static Outcome outcome(Tablebase tablebase, Position position) {
        return new PackedTable(tablebase).outcome(position.key());
    }

    /** The percentage of wrong moves that look as good as the right one to Easy, plus 100 if one looks better. */
    private static int temptation(Position position, Position won) {
        Lookahead easy = new Lookahead(position.variant(), Lookahead.Sight.EASY);
        int right = easy.score(won);
        int wrong = 0;
        int tempting = 0;
        boolean outshone = false;
        for (Move move : position.moves()) {
            Position next = position.play(move);
            if (!next.equals(won)) {
                int score = easy.score(next);
                wrong++;
                tempting += score >= right ? 1 : 0;
                outshone |= score > right;
            }
        }
        return 100 * tempting / wrong + (outshone ? 100 : 0);
    }
}
