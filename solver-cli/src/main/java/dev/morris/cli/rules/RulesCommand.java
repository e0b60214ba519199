package dev.morris.cli.rules;

import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.VariantArgument;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code morris rules}: a variant as a file to edit. */
@Command(
        name = "rules",
        description = "Print a variant as a whole rules file.",
        footer = {"  morris rules six > my.rules", "  morris rules nine --rule men=10 --rule move-while-placing=yes"})
public final class RulesCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private VariantArgument variantArgument;

    public RulesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.print(variantArgument.variant().toRules());
        return ExitCode.DONE;
    }
}
