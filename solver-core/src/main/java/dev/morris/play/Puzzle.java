package dev.morris.play;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import java.util.List;

/**
 * A position in which exactly one move wins.
 *
 * @param number its place in its set, from 1
 * @param difficulty how it ranks among the variant's puzzles
 * @param position the position, with the winner to move
 * @param solution perfect play to the end of the game; its first move is the only one that wins
 * @param approach legal moves that reach the position from the start
 */
public record Puzzle(int number, Level difficulty, Position position, List<Move> solution, List<Move> approach) {
    /**
     * Creates a puzzle, with its own copies of the lists.
     *
     * @param number its place in its set
     * @param difficulty how it ranks
     * @param position the position
     * @param solution perfect play from it
     * @param approach the moves that reach it
     */
    public Puzzle {
        solution = List.copyOf(solution);
        approach = List.copyOf(approach);
    }

    /** {@return the length of the win, in plies} */
    public int plies() {
        return solution.size();
    }
}
