package dev.morris.cli.options;

import dev.morris.cli.io.Terminal;
import dev.morris.rules.Variant;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;

/** A command whose first argument is a variant, which {@code --rule} may change. */
public abstract class VariantCommand implements Callable<Integer> {
    protected final Terminal terminal;

    @Mixin
    private VariantArgument variantArgument;

    protected VariantCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    protected final Variant variant() {
        return variantArgument.variant();
    }
}
