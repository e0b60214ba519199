package dev.morris.proof;

import dev.morris.rules.Move;
import java.util.List;

/** What {@link ProofChecker} found: the proof {@link Holds} or {@link Fails}. Immutable and thread-safe. */
public sealed interface ProofCheck {
    /**
     * Every branch ends in the winner's win.
     *
     * @param answers the distinct positions in which the winner moves
     * @param replies the loser's moves that were tried, over all distinct positions
     * @param endings the distinct positions in which the game is won
     * @param longestDefence a longest branch, from the proof's start to the win
     */
    record Holds(int answers, int replies, int endings, List<Move> longestDefence) implements ProofCheck {
        /** Copies the moves. */
        public Holds {
            longestDefence = List.copyOf(longestDefence);
        }
    }

    /**
     * The proof is forged or incomplete.
     *
     * @param branch the moves from the proof's start to the fault; empty if the fault is at the start
     * @param problem the fault, in one line that is safe to print
     */
    record Fails(List<Move> branch, String problem) implements ProofCheck {
        /** Copies the moves. */
        public Fails {
            branch = List.copyOf(branch);
        }
    }
}
