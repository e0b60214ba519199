package dev.morris.tables;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Solver;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Solves the tables that go into the jar. Every build runs it afresh, so that no table can be stale. */
final class SolveTables {
    private SolveTables() {}

    /** Takes the folder to write to. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        try (DirectoryStream<Path> earlier = Files.newDirectoryStream(folder, "*.morris*")) {
            for (Path file : earlier) {
                Files.delete(file);
            }
        }
        for (Variant variant : Variant.all()) {
            if (Solver.of(variant).cells() <= 1 << 24) {
                Solver.of(variant)
                        .solveTo(folder.resolve(variant.name() + ".morris"))
                        .tablebase()
                        .close();
            }
        }
    }
}
