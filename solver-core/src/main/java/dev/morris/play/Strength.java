package dev.morris.play;

import dev.morris.tablebase.Value;
import java.util.List;

/**
 * One of the ten strengths. The steps come from matches between neighbours; {@code Matches} in the benchmarks plays
 * them.
 *
 * @param depth the plies that it searches, before it follows captures to their end
 * @param noise the most by which it misjudges a position, in hundredths of a man
 * @param horizon the longest win or loss that it reads from a table, in plies
 */
record Strength(int depth, int noise, int horizon) {
    private static final int ANY_LENGTH = Integer.MAX_VALUE;

    static final List<Strength> WEAKEST_FIRST = List.of(
            new Strength(1, 300, 1),
            new Strength(1, 110, 2),
            new Strength(1, 50, 3),
            new Strength(2, 36, 4),
            new Strength(2, 15, 6),
            new Strength(3, 16, 9),
            new Strength(4, 10, 13),
            new Strength(5, 5, 18),
            new Strength(7, 2, 25),
            new Strength(SearchLimits.DEEPEST, 0, ANY_LENGTH));

    /** The score of a move's value, where an end beyond the horizon looks like a draw. */
    int score(Value value) {
        return value.plies().orElse(0) <= horizon ? Score.of(value, 0) : Score.DRAW;
    }

    boolean readsWholeTable() {
        return horizon == ANY_LENGTH;
    }
}
