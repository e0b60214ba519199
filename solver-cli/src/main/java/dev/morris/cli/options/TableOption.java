package dev.morris.cli.options;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.cli.io.ProgressDisplay;
import dev.morris.cli.io.Terminal;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * Where a command gets its values: from the file that {@code --table} names, or else from the folder that {@code
 * MORRIS_TABLES} names, or else from the bundled table or a solve in memory.
 */
public final class TableOption {
    /** Up to this many cells, a variant is bundled or quick to solve, so the folder is not searched for it. */
    private static final long FEW_CELLS = 1 << 24;

    private final Terminal terminal;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--table",
            paramLabel = "PATH",
            description = "Read the table that 'solve --out PATH' wrote. Large ones are also found in $MORRIS_TABLES.")
    private @Nullable Path path;

    // What was last asked for and where it was found, for the advice if it fails.
    private @Nullable Variant asked;
    private @Nullable Path found;

    public TableOption(Terminal terminal) {
        this.terminal = terminal;
    }

    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    public Tablebase open(Variant variant) {
        asked = variant;
        found = path != null ? path : inFolder(variant);
        if (found != null) {
            Tablebase table = Tablebase.open(found, variant);
            if (path != null || table.isComplete() || Solver.isLarge(variant)) {
                return table;
            }
            table.close(); // A solve of a few seconds does better than a partial table that nobody asked for.
        }
        found = null;
        try (ProgressDisplay progress = new ProgressDisplay(terminal, "Solving " + variant.name())) {
            return Tablebase.of(variant, progress);
        } catch (TableException e) {
            throw e.reason() == Reason.NOT_SOLVED ? new TableException(e.reason(), explainNoTable(e, variant), e) : e;
        }
    }

    /** For a command that reads most cells. A solve is then quicker than a bundled table, which keeps only the losses. */
    public Tablebase openWhole(Variant variant) throws InterruptedException {
        return path == null && variant.isBuiltIn() && Solver.of(variant).cells() <= FEW_CELLS
                ? Solver.of(variant).solve().tablebase()
                : open(variant);
    }

    private @Nullable Path inFolder(Variant variant) {
        TableFolder folder = TableFolder.of(terminal).orElse(null);
        return folder == null || Solver.of(variant).cells() <= FEW_CELLS
                ? null
                : folder.find(variant).orElse(null);
    }

    private String explainNoTable(TableException failure, Variant variant) {
        TableFolder folder = TableFolder.of(terminal).orElse(null);
        Path table = folder == null ? Path.of(TableFolder.fileName(variant)) : folder.usualPlace(variant);
        return failure.getMessage() + "; to solve it, run: " + Advice.solve(failure, words(variant), table)
                + (folder == null ? ", then pass --table " + table + " or set MORRIS_TABLES to its folder" : "");
    }

    /** A failure's message and, if the table last opened lacks some positions, the command that adds them. */
    public String explain(TableException failure) {
        String message = String.valueOf(failure.getMessage());
        // Where open() found no table at all, it has wrapped the failure in its own advice.
        boolean explained = failure.getCause() instanceof TableException;
        if (failure.reason() != Reason.NOT_SOLVED || explained || asked == null || found == null) {
            return message;
        }
        return message + "; to solve them, run: " + Advice.solve(failure, words(asked), found);
    }

    private List<String> words(Variant variant) {
        return mixin(command, VariantArgument.class)
                .flatMap(argument -> argument.words(variant))
                .orElseGet(() -> Advice.words(variant));
    }

    /** A command's mixin of a given type, if it has one. */
    public static <T> Optional<T> mixin(CommandSpec command, Class<T> type) {
        return command.mixins().values().stream()
                .map(CommandSpec::userObject)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}
