package dev.morris.play;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Of the moves that draw, finds those that are hardest to answer. */
final class Traps {
    /** More than the moves of any position, so that a new position outweighs any number of safe replies. */
    private static final int REPETITION = 1 << 10;

    /** More than the repetitions of any game. */
    private static final int LOSING_REPLY = REPETITION << 10;

    private Traps() {}

    static List<Move> best(Tablebase tablebase, Game game, List<Move> drawingMoves, BooleanSupplier timeIsUp) {
        return Best.of(drawingMoves, move -> traps(tablebase, game.play(move)), timeIsUp);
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
