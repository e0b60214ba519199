package dev.morris.cli.options;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command gets its values: from the file that {@code --table} names, or else from the bundled table. */
public final class TableOption {
    @Option(names = "--table", paramLabel = "PATH", description = "Read the table that 'solve --out PATH' wrote.")
    private @Nullable Path path;

    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    public Tablebase open(Variant variant) {
        return path == null ? Tablebase.of(variant) : Tablebase.open(path, variant);
    }
}
