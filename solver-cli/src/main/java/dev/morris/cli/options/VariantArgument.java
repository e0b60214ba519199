package dev.morris.cli.options;

import dev.morris.rules.Variant;
import java.util.Iterator;
import picocli.CommandLine.Parameters;

/** The first argument of most commands: which game to look at. */
public final class VariantArgument {
    @Parameters(
            index = "0",
            paramLabel = "VARIANT",
            completionCandidates = Names.class,
            description = "The game, such as three or six; 'morris variants' lists them.")
    private String name;

    public Variant variant() {
        return Variant.named(name);
    }

    /** What the shell offers to complete. */
    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Variant.all().stream().map(Variant::name).iterator();
        }
    }
}
