package dev.morris.cli.serve;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The tables that a server answers from: the bundled ones, and one from a file for that file's variant. */
final class Tables implements AutoCloseable {
    private final Optional<Tablebase> opened;

    Tables(Optional<Path> file) {
        opened = file.map(Tablebase::open);
    }

    Tablebase of(Variant variant) {
        return openedFor(variant).orElseGet(() -> Tablebase.of(variant));
    }

    List<Variant> variants() {
        return Variant.all().stream()
                .filter(variant ->
                        !Solver.isLarge(variant) || openedFor(variant).isPresent())
                .toList();
    }

    private Optional<Tablebase> openedFor(Variant variant) {
        return opened.filter(table -> table.variant().equals(variant));
    }

    @Override
    public void close() {
        opened.ifPresent(Tablebase::close);
    }
}
