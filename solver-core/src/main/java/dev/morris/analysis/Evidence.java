package dev.morris.analysis;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.tablebase.RatedMove;
import java.util.List;

/** One piece of the evidence for a {@link Verdict}. Immutable and thread-safe. */
public sealed interface Evidence {
    /** {@return what this piece shows, in English} */
    String text();

    /**
     * A fact that was counted or looked up.
     *
     * @param text the fact
     */
    record Fact(String text) implements Evidence {}

    /**
     * A line of play from the start of a game, as an example or a counterexample.
     *
     * @param text what the line shows
     * @param moves the moves from the variant's start
     * @param position the position that they reach
     */
    record Line(String text, List<Move> moves, Position position) implements Evidence {
        /** Copies the moves. */
        public Line {
            moves = List.copyOf(moves);
        }
    }

    /**
     * The value of every placement in a position, to be drawn on the board.
     *
     * @param text which placements these are
     * @param position the position
     * @param moves its moves, best first, valued for the side to move
     */
    record Placements(String text, Position position, List<RatedMove> moves) implements Evidence {
        /** Copies the moves. */
        public Placements {
            moves = List.copyOf(moves);
        }
    }
}
