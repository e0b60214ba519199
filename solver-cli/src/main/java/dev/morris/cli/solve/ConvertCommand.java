package dev.morris.cli.solve;

import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.ProgressDisplay;
import dev.morris.cli.io.Terminal;
import dev.morris.tablebase.Tablebase;
import dev.morris.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code morris convert}: an older table in the present format. */
@Command(
        name = "convert",
        description = "Copy a table into the present format, which is faster to probe, without solving it again.",
        footer = "  morris convert old/nine.morris --out nine.morris")
public final class ConvertCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "TABLE", description = "A whole or partial table. It is only read.")
    private Path from;

    @Option(names = "--out", required = true, paramLabel = "PATH", description = "Write the new table here.")
    private Path out;

    public ConvertCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException, IOException {
        try (ProgressDisplay progress = new ProgressDisplay(terminal, "Converting")) {
            Tablebase.convert(from, out, progress);
        }
        try (Tablebase table = Tablebase.open(out)) {
            terminal.println(Text.printable("Wrote the " + (table.isComplete() ? "" : "partial ") + "table of "
                    + table.variant().name() + " to " + out + ": "
                    + Text.count(table.sectors().size(), "sector") + ", "
                    + Text.count(Files.size(out), "byte")));
        }
        return ExitCode.DONE;
    }
}
