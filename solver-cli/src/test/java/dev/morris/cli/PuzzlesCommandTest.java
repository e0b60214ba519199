package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** {@code morris puzzles}, and solving one with {@code play}. */
class PuzzlesCommandTest {
    @Test
    void printsTheSolutionsAfterTheLastBoard() {
        Run run = Run.of("puzzles", "six").assertDone();
        assertTrue(run.out().indexOf("Puzzle 24 (hard)") < run.out().indexOf("Solutions\n\nPuzzle 1: "), run.out());
        assertTrue(run.out().contains("Puzzle 24 (hard)"));
        assertEquals("", run.err());
    }

    @Test
    void saysWhenAVariantHasTooFew() {
        Run run = Run.of("puzzles", "three", "--count", "1000", "--json").assertDone();
        assertTrue(run.err().contains("too few positions with exactly one winning move: found " + set(run).size()));
    }

    @Test
    void playSetsThePuzzleOfTheSameNumberAndTakesOnlyItsSolution() {
        Map<?, ?> puzzle = (Map<?, ?>) set(Run.of("puzzles", "three", "--json")).get(4);
        String solution = (String) ((List<?>) puzzle.get("solution")).get(0);
        List<?> moves = (List<?>) Run.of("probe", "three", (String) puzzle.get("position"), "--json")
                .json()
                .get("moves");
        Object wrong = ((Map<?, ?>) moves.get(1)).get("move");
        Run run = Run.withInput(wrong + "\n" + solution + "\nrecord", "play", "three", "--puzzle", "5")
                .assertDone();
        assertTrue(run.err().startsWith(wrong + " does not win"), run.err());
        assertTrue(run.out().contains("[Position \"" + puzzle.get("position") + "\"]"), run.out());
        assertTrue(run.out().contains(". " + solution), run.out());
        Run.of("play", "three", "--puzzle", "25").assertRefused(2, "the set has 24 puzzles");
    }

    private static List<?> set(Run run) {
        return (List<?>) run.json().get("puzzles");
    }
}
