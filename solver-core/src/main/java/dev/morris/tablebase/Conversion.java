package dev.morris.tablebase;

import dev.morris.InvalidInputException;
import dev.morris.index.Index;
import dev.morris.store.Causes;
import dev.morris.store.TableFile;
import dev.morris.store.TableWriter;
import dev.morris.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Copies a table into the present format. */
final class Conversion {
    private Conversion() {}

    static void run(Path from, Path to, Progress progress) throws InterruptedException {
        try (TableFile original = TableFile.openForSolve(from)) {
            // The writer takes over a draft beside its path, too.
            for (String suffix : List.of("", ".part")) {
                refuseSame(from, to.resolveSibling(to.getFileName() + suffix));
            }
            Index index = original.index();
            try (TableWriter writer = TableWriter.claim(to, index, !original.isComplete())) {
                TableFile begun = writer.stored();
                if (begun != null && !begun.hasPresentFormat()) {
                    throw new InvalidInputException(
                            Text.printable(to.toString()) + " holds a table of an earlier format: choose another path");
                }
                int threads = Runtime.getRuntime().availableProcessors();
                SolveRun run = new SolveRun(index, threads, progress, note -> {});
                Interrupts.run("the conversion", () -> run.toTable(original.held(), writer, original));
            }
        }
    }

    private static void refuseSame(Path original, Path written) {
        try {
            if (Files.exists(written) && Files.isSameFile(original, written)) {
                throw new InvalidInputException(
                        Text.printable(written.toString()) + " is the table to be converted: choose another path");
            }
        } catch (IOException e) {
            throw Causes.cannotWrite(written, e);
        }
    }
}
