package dev.morris.cli.stats;

import dev.morris.analysis.Statistics;
import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.TableOption;
import dev.morris.cli.options.VariantArgument;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code morris stats}: the shape of a whole game, in counts. */
@Command(
        name = "stats",
        description = {
            "Count the reachable positions, chart their distances and show the longest wins.",
            "For a large variant or a partial table, list each sector's counts over all arrangements."
        },
        footer = {"  morris stats six", "  morris stats nine --table nine.morris --json"})
public final class StatsCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private VariantArgument variantArgument;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private TableOption table;

    public StatsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try (Tablebase tablebase = table.open(variantArgument.variant())) {
            if (Solver.isLarge(tablebase.variant()) || !tablebase.isComplete()) {
                SectorReport report = new SectorReport(tablebase);
                terminal.print(json ? report.json() + "\n" : report.text());
            } else if (json) {
                terminal.println(new StatsReport(tablebase, Statistics.of(tablebase)).json());
            } else {
                new StatsReport(tablebase, Statistics.of(tablebase)).print(terminal);
            }
        }
        return ExitCode.DONE;
    }
}
