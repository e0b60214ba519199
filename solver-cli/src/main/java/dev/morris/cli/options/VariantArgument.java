package dev.morris.cli.options;

import dev.morris.InvalidInputException;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.io.UserFiles;
import dev.morris.rules.Variant;
import java.io.File;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The first argument of most commands: which game to look at, and any changes to its rules. */
public final class VariantArgument {
    private final Terminal terminal;

    @Parameters(
            index = "0",
            paramLabel = "VARIANT",
            completionCandidates = Names.class,
            description = "The game, such as three or six ('morris variants' lists them), or a rules file.")
    private String name;

    @Mixin
    private RuleOption rules;

    // Cached, because a rules file may be a pipe, which can be read only once.
    private @Nullable Variant variant;

    public VariantArgument(Terminal terminal) {
        this.terminal = terminal;
    }

    public Variant variant() {
        if (variant == null) {
            variant = rules.applyTo(find(name, terminal));
        }
        return variant;
    }

    /** The built-in variant of this name, or else the one in the rules file at this path. */
    public static Variant find(String typed, Terminal terminal) {
        try {
            return Variant.named(typed);
        } catch (InvalidInputException unknown) {
            File file = new File(typed);
            if (!file.exists() && file.getParent() == null && !typed.contains(".")) {
                throw unknown;
            }
            return UserFiles.read(UserFiles.path(typed), terminal, in -> Variant.read(in, typed));
        }
    }

    /** The arguments as they were typed, for a command line that we suggest, if they name this variant. */
    Optional<List<String>> words(Variant wanted) {
        List<String> words = new ArrayList<>(List.of(name));
        words.addAll(rules.words());
        return Objects.equals(wanted, variant) ? Optional.of(words) : Optional.empty();
    }

    /** What the shell offers to complete. */
    public static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Variant.all().stream().map(Variant::name).iterator();
        }
    }
}
