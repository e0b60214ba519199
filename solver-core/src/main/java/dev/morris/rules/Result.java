package dev.morris.rules;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a game ended: who won, if anybody, and why. */
public final class Result {
    /** Why a game ended. */
    public enum Reason {
        /** The winner has three in a line, in a variant without captures. */
        LINE,
        /** The loser has fewer than three men, board and hand together. */
        TOO_FEW_MEN,
        /** The loser has no legal move. */
        BLOCKED,
        /** Each side has made 50 moves on the 9-point board: a draw. */
        MOVE_LIMIT,
        /** A position has occurred for the third time on a larger board: a draw. */
        REPETITION
    }

    private final @Nullable Side winner;
    private final Reason reason;

    Result(@Nullable Side winner, Reason reason) {
        this.winner = winner;
        this.reason = reason;
    }

    /** {@return the winner, or empty for a draw} */
    public Optional<Side> winner() {
        return Optional.ofNullable(winner);
    }

    /** {@return why the game ended} */
    public Reason reason() {
        return reason;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Result result && winner == result.winner && reason == result.reason;
    }

    @Override
    public int hashCode() {
        return Objects.hash(winner, reason);
    }

    /** {@return the result in words, such as "White wins with three in a line"} */
    @Override
    public String toString() {
        Side loser = winner == Side.WHITE ? Side.BLACK : Side.WHITE;
        return switch (reason) {
            case LINE -> winner + " wins with three in a line";
            case TOO_FEW_MEN -> winner + " wins, as " + loser + " has only two men";
            case BLOCKED -> winner + " wins, as " + loser + " cannot move";
            case MOVE_LIMIT -> "Drawn by the 50-move limit";
            case REPETITION -> "Drawn by threefold repetition";
        };
    }
}
