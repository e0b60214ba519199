package dev.morris.cli.rules;

import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.VariantCommand;
import picocli.CommandLine.Command;

/** {@code morris rules}: a variant as a file to edit. */
@Command(
        name = "rules",
        description = "Print a variant as a whole rules file.",
        footer = {"  morris rules six > my.rules", "  morris rules nine --rule men=10 --rule move-while-placing=yes"})
public final class RulesCommand extends VariantCommand {
    public RulesCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        terminal.print(variant().toRules());
        return ExitCode.DONE;
    }
}
