package dev.morris.play;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.List;

/** Perfect play that also sets traps: of the moves that draw, it keeps those that are hardest to answer. */
final class PerfectPlay {
    /** More than the moves of any position, so that a new position outweighs any number of safe replies. */
    private static final int REPETITION = 1 << 10;

    /** More than the repetitions of any game. */
    private static final int LOSING_REPLY = REPETITION << 10;

    private PerfectPlay() {}

    static List<Move> bestMoves(Tablebase tablebase, Game game) {
        List<RatedMove> rated = tablebase.moves(game);
        Value value = rated.get(0).value();
        List<Move> best = rated.stream()
                .filter(move -> move.value().equals(value))
                .map(RatedMove::move)
                .toList();
        return value.outcome() == Outcome.DRAW ? Best.of(best, move -> traps(tablebase, game.play(move))) : best;
    }

    /** The most losing replies first, then the position seen least, then the fewest safe replies. Ending comes last. */
    private static int traps(Tablebase tablebase, Game game) {
        if (game.isOver()) {
            return -LOSING_REPLY;
        }
        int replies = tablebase.moves(game).stream()
                .mapToInt(reply -> reply.value().outcome() == Outcome.LOSS ? LOSING_REPLY : -1)
                .sum();
        return replies - REPETITION * game.occurrences(game.position());
    }
}
