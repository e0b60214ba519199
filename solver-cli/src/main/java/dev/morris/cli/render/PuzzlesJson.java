package dev.morris.cli.render;

import dev.morris.play.Level;
import dev.morris.play.Puzzle;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import java.util.List;

/** A set of puzzles, which the command line and the server give alike. */
public record PuzzlesJson(Variant variant, List<Item> puzzles) {
    public record Item(
            int number,
            Level difficulty,
            Position position,
            Side turn,
            int plies,
            List<Move> solution,
            List<Move> approach) {
        static Item of(Puzzle puzzle) {
            Position position = puzzle.position();
            return new Item(
                    puzzle.number(),
                    puzzle.difficulty(),
                    position,
                    position.turn(),
                    puzzle.plies(),
                    puzzle.solution(),
                    puzzle.approach());
        }
    }

    public static PuzzlesJson of(Variant variant, List<Puzzle> puzzles) {
        return new PuzzlesJson(variant, puzzles.stream().map(Item::of).toList());
    }
}
