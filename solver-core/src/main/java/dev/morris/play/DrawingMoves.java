package dev.morris.play;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import java.util.List;
import java.util.function.BooleanSupplier;

/** How a perfect player chooses among moves that all draw: it gives the opponent the most chances to go wrong. */
final class DrawingMoves {
    /** More than the moves of any position, so that a new position outweighs any number of safe replies. */
    private static final int REPETITION = 1 << 10;

    /** More than the repetitions of any game. */
    private static final int LOSING_REPLY = REPETITION << 10;

    private DrawingMoves() {}

    static List<Move> hardestToAnswer(
            Tablebase tablebase, Game game, List<Move> drawingMoves, BooleanSupplier timeIsUp) {
        return Argmax.of(drawingMoves, move -> difficulty(tablebase, game.play(move)), timeIsUp);
    }

    /**
     * Ranks the game after a move: by the most losing replies, then by the fewest earlier occurrences of the position,
     * then by the fewest safe replies. A move that ends the game ranks lowest.
     */
    private static int difficulty(Tablebase tablebase, Game game) {
        if (game.isOver()) {
            return -LOSING_REPLY;
        }
        int replies = tablebase.moves(game).stream()
                .mapToInt(reply -> reply.value().outcome() == Outcome.LOSS ? LOSING_REPLY : -1)
                .sum();
        return replies - REPETITION * game.occurrences(game.position());
    }
}
