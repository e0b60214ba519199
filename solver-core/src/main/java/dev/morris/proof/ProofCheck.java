package dev.morris.proof;

import dev.morris.rules.Move;
import java.util.List;

/** What {@link ProofChecker} found: the proof {@link Holds} or {@link Fails}. Immutable and thread-safe. */
public sealed interface ProofCheck {
    /**
     * The outcome is proved. Mirror images count once if the proof merges them, and a draw adds up both strategies.
     *
     * @param answers the distinct positions in which a strategy moves
     * @param replies the other side's moves that were tried, over all distinct positions
     * @param endings the distinct positions in which the game is over
     * @param longestDefence a longest branch, from the proof's start to the win; empty for a draw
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
     * @param branch the moves from the proof's start to the fault, or to a mirror image of the position that the problem
     *     names; empty if the fault is at the start
     * @param problem the fault, in one line that is safe to print
     */
    record Fails(List<Move> branch, String problem) implements ProofCheck {
        /** Copies the moves. */
        public Fails {
            branch = List.copyOf(branch);
        }
    }
}
