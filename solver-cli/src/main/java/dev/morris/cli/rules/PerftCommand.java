package dev.morris.cli.rules;

import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.ProgressDisplay;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.PositionArguments;
import dev.morris.cli.options.TableOption;
import dev.morris.cli.options.VariantCommand;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code morris perft}: the count by which move generators are compared. */
@Command(
        name = "perft",
        description = "Count the move sequences of exactly DEPTH plies from a position.",
        footer = {"  morris perft six 5", "  morris perft three 3 'WB./BW./WB. w 0 0' --divide"})
public final class PerftCommand extends VariantCommand {
    /** Progress is reported in whole steps, and a deep count moves by tiny shares. */
    private static final long STEPS = 1L << 50;

    @Parameters(index = "1", paramLabel = "DEPTH", description = "The length of the sequences, in plies.")
    private int depth;

    // Not the mixin, as Picocli would put its POSITION before DEPTH.
    @Parameters(index = "2..*", paramLabel = "POSITION", description = PositionArguments.POSITION_HELP)
    private List<String> words = new ArrayList<>();

    @Option(names = "--moves", paramLabel = "TEXT", description = PositionArguments.MOVES_HELP)
    private @Nullable String moves;

    @Option(names = "--divide", description = "Print each first move with its count, and then the total.")
    private boolean divide;

    @Mixin
    private TableOption table;

    public PerftCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        Variant variant = variant();
        // The count needs no table, but a wrong one is refused here as by every other command.
        if (table.path().isPresent()) {
            table.open(variant).close();
        }
        Position position = PositionArguments.of(words, moves).position(variant);
        long total = depth == 0 ? 1 : 0;
        for (Map.Entry<Move, Long> first : count(position).entrySet()) {
            total += first.getValue();
            if (divide) {
                terminal.println(first.getKey() + " " + first.getValue());
            }
        }
        terminal.println(Long.toString(total));
        return ExitCode.DONE;
    }

    private Map<Move, Long> count(Position position) {
        try (ProgressDisplay progress = new ProgressDisplay(terminal, "Counting")) {
            return position.perftByMove(depth, share -> progress.report(1 + (long) (share * STEPS), STEPS));
        }
    }
}
