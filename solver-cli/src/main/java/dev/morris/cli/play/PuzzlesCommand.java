package dev.morris.cli.play;

import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.Style;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.TableOption;
import dev.morris.cli.options.VariantCommand;
import dev.morris.cli.render.BoardDrawing;
import dev.morris.cli.render.Json;
import dev.morris.cli.render.PuzzlesJson;
import dev.morris.cli.render.Words;
import dev.morris.play.Puzzle;
import dev.morris.play.Puzzles;
import dev.morris.rules.Position;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code morris puzzles}: a numbered problem set, with the solutions after the last board. */
@Command(
        name = "puzzles",
        description = "Print positions in which exactly one move wins, from easy to hard, and then their solutions.",
        footer = {"  morris puzzles six", "  morris puzzles three --count 6 --seed 7 --json"})
public final class PuzzlesCommand extends VariantCommand {
    @Option(names = "--count", paramLabel = "N", description = "How many, up to 1000. The default is 24.")
    private int count = Puzzles.DEFAULT_COUNT;

    @Option(names = "--seed", paramLabel = "N", description = "Which set. The default is 1.")
    private long seed = Puzzles.DEFAULT_SEED;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private TableOption table;

    public PuzzlesCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        try (Tablebase tablebase = table.open(variant())) {
            List<Puzzle> puzzles = Puzzles.generate(tablebase, count, seed);
            if (json) {
                Json.println(terminal, PuzzlesJson.of(tablebase.variant(), puzzles));
            } else if (!puzzles.isEmpty()) {
                print(puzzles);
            }
            if (puzzles.size() < count) {
                terminal.flush();
                terminal.note("morris: " + (tablebase.isComplete() ? "" : "this partial table of ")
                        + tablebase.variant()
                        + " has too few positions with exactly one winning move: found " + puzzles.size() + " of the "
                        + count + " asked for");
            }
        }
        return ExitCode.DONE;
    }

    /** "Puzzle 3 (easy): White wins in 5 plies (3 moves)". */
    static String heading(Puzzle puzzle) {
        return "Puzzle " + puzzle.number() + " (" + puzzle.difficulty() + "): "
                + Words.value(Value.win(puzzle.plies()), puzzle.position().turn());
    }

    private void print(List<Puzzle> puzzles) {
        for (Puzzle puzzle : puzzles) {
            Position position = puzzle.position();
            terminal.println(terminal.paint(Style.BOLD, heading(puzzle)) + "\n");
            terminal.println(BoardDrawing.of(position));
            terminal.println(position + "\n" + Words.turn(position) + "\n");
        }
        terminal.println(terminal.paint(Style.BOLD, "Solutions"));
        for (Puzzle puzzle : puzzles) {
            terminal.println(
                    "\nPuzzle " + puzzle.number() + ": " + puzzle.solution().get(0));
            terminal.println(Words.moves(puzzle.position(), puzzle.solution()));
        }
    }
}
