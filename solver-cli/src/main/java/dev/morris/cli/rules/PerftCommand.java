package dev.morris.cli.rules;

import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.TableOption;
import dev.morris.cli.options.VariantArgument;
import dev.morris.rules.Variant;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code morris perft}: the count by which move generators are compared. */
@Command(
        name = "perft",
        description = "Count the move sequences of exactly DEPTH plies from the start.",
        footer = "  morris perft six 5")
public final class PerftCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private VariantArgument variantArgument;

    @Parameters(index = "1", paramLabel = "DEPTH", description = "The length of the sequences, in plies.")
    private int depth;

    @Mixin
    private TableOption table;

    public PerftCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Variant variant = variantArgument.variant();
        // The count needs no table, but a wrong one is refused here as by every other command.
        if (table.path().isPresent()) {
            table.open(variant).close();
        }
        terminal.println(Long.toString(variant.start().perft(depth)));
        return ExitCode.DONE;
    }
}
