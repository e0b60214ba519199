package dev.morris.play;

import static dev.morris.rules.Variant.NINE;
import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Puzzles are reachable, distinct, graded and repeatable, and each has one winning move. */
class PuzzlesTest {
    @ParameterizedTest
    @ValueSource(strings = {"three", "three-no-centre", "achi", "six", "six-flying"})
    void theUsualSetHasEightOfEachLevel(String name) {
        Tablebase tablebase = Tablebase.of(Variant.named(name));
        List<Puzzle> set = Puzzles.generate(tablebase, Puzzles.DEFAULT_COUNT, Puzzles.DEFAULT_SEED);
        assertEquals(24, set.size());
        assertSound(tablebase, set);
        int shorter = 0;
        for (Level level : Level.values()) {
            List<Puzzle> graded =
                    set.stream().filter(puzzle -> puzzle.difficulty() == level).toList();
            int plies = graded.stream().mapToInt(Puzzle::plies).sum();
            assertEquals(8, graded.size());
            assertTrue(plies >= shorter);
            shorter = plies;
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "based-on = achi\ncaptures = yes\ndouble-mill = two\nblocked = passes",
                "based-on = achi\nblocked = draws\nmove-while-placing = yes",
                "based-on = three\nmove-limit = 4"
            })
    void suitsPassesAndDrawsByRule(String rules) {
        Tablebase tablebase = Tablebase.of(Variant.parse(rules));
        List<Puzzle> set = Puzzles.generate(tablebase, 12, 1);
        assertEquals(12, set.size());
        assertSound(tablebase, set);
    }

    @Test
    void drawsOnAPartialTableOfNine() throws InterruptedException {
        try (Tablebase threeMen = Solver.of(NINE).withMaxMen(3).solve().tablebase()) {
            List<Puzzle> set = Puzzles.generate(threeMen, 6, 1);
            assertEquals(6, set.size());
            assertSound(threeMen, set);
        }
    }

    @Test
    void aShortSetHoldsEverySuchPositionOfTheVariant() {
        Tablebase three = Tablebase.of(THREE);
        Set<Position> reachable = new HashSet<>();
        visit(THREE.start(), reachable);
        reachable.removeIf(position -> position.moves().size() < 2 || winningMoves(three, position) != 1);
        List<Puzzle> set = Puzzles.generate(three, 1000, 1);
        assertSound(three, set);
        assertEquals(
                reachable,
                set.stream().map(puzzle -> puzzle.position().canonical()).collect(Collectors.toSet()));
    }

    @Test
    void theSeedChoosesTheSet() {
        Tablebase six = Tablebase.of(SIX);
        assertEquals(Puzzles.generate(six, 3, 7), Puzzles.generate(six, 3, 7));
        assertNotEquals(Puzzles.generate(six, 3, 7), Puzzles.generate(six, 3, 8));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1001})
    void refusesACountOutOfRange(int count) {
        assertThrows(InvalidInputException.class, () -> Puzzles.generate(Tablebase.of(THREE), count, 1));
    }

    private static void assertSound(Tablebase tablebase, List<Puzzle> set) {
        Set<Position> seen = new HashSet<>();
        for (Puzzle puzzle : set) {
            assertTrue(seen.add(puzzle.position().canonical()));
            assertEquals(seen.size(), puzzle.number());
            assertEquals(1, winningMoves(tablebase, puzzle.position()));
            assertEquals(Value.win(puzzle.plies()), tablebase.probe(puzzle.position()));
            Game reached = playedOn(Game.of(tablebase.variant()), puzzle.approach());
            assertEquals(puzzle.position(), reached.position());
            Game solved = playedOn(
                    reached.pliesLeft().isPresent() ? reached : Game.from(puzzle.position()), puzzle.solution());
            assertEquals(
                    puzzle.position().turn(),
                    solved.result().orElseThrow().winner().orElseThrow());
        }
    }

    private static Game playedOn(Game game, List<Move> moves) {
        for (Move move : moves) {
            game = game.play(move);
        }
        return game;
    }

    private static long winningMoves(Tablebase tablebase, Position position) {
        return tablebase.moves(position).stream()
                .filter(move -> move.value().outcome() == Outcome.WIN)
                .count();
    }

    private static void visit(Position position, Set<Position> reachable) {
        if (reachable.add(position.canonical())) {
            position.moves().forEach(move -> visit(position.play(move), reachable));
        }
    }
}
