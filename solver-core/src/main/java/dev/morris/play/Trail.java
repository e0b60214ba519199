package dev.morris.play;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position with the moves that led to it from the start, which prove that it is reachable. */
final class Trail {
    final Position position;
    final int plies;

    private final @Nullable Trail previous;
    private final @Nullable Move lastMove;

    Trail(Position start) {
        this(start, null, null);
    }

    private Trail(Position position, @Nullable Trail previous, @Nullable Move lastMove) {
        this.position = position;
        this.plies = previous == null ? 0 : previous.plies + 1;
        this.previous = previous;
        this.lastMove = lastMove;
    }

    Trail play(Move move) {
        return new Trail(position.play(move), this, move);
    }

    List<Move> moves() {
        Deque<Move> moves = new ArrayDeque<>();
        for (Trail step = this; step != null && step.lastMove != null; step = step.previous) {
            moves.addFirst(step.lastMove);
        }
        return List.copyOf(moves);
    }
}
