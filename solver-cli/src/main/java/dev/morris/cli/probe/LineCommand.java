package dev.morris.cli.probe;

import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.PositionArguments;
import dev.morris.cli.options.TableOption;
import dev.morris.cli.options.VariantCommand;
import dev.morris.cli.render.BoardDrawing;
import dev.morris.cli.render.Json;
import dev.morris.cli.render.PositionView;
import dev.morris.cli.render.Words;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.List;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code morris line}: how the game goes on when both sides play perfectly. */
@Command(
        name = "line",
        description = "Show perfect play to the end or, from a draw, to the first repeated position.",
        footer = {"  morris line three", "  morris line six 'WBW/WWB/BWB./B../.W. w 0 0' --json"})
public final class LineCommand extends VariantCommand {
    private record LineJson(
            Variant variant, Position position, Side turn, Outcome outcome, OptionalInt plies, List<Move> line) {}

    @Mixin
    private PositionArguments positionArguments;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private TableOption table;

    public LineCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        Position position = positionArguments.position(variant());
        try (Tablebase tablebase = table.open(position.variant())) {
            Value value = tablebase.probe(position);
            List<Move> line = tablebase.line(position);
            if (json) {
                Json.println(
                        terminal,
                        new LineJson(
                                position.variant(), position, position.turn(), value.outcome(), value.plies(), line));
            } else {
                PositionView.print(terminal, position, value);
                printLine(position, line);
            }
        }
        return ExitCode.DONE;
    }

    private void printLine(Position start, List<Move> line) {
        if (line.isEmpty()) {
            return;
        }
        Position end = start;
        for (Move move : line) {
            end = end.play(move);
        }
        terminal.println("\n" + Words.moves(start, line) + "\n");
        terminal.println(BoardDrawing.of(end));
        terminal.println(end.result().map(Result::toString).orElse("This position has occurred before"));
    }
}
