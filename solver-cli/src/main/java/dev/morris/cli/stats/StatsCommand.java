package dev.morris.cli.stats;

import dev.morris.analysis.Positions;
import dev.morris.analysis.Statistics;
import dev.morris.cli.io.Background;
import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.TableOption;
import dev.morris.cli.options.VariantCommand;
import dev.morris.cli.render.Json;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import dev.morris.text.Text;
import java.util.concurrent.CompletableFuture;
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
public final class StatsCommand extends VariantCommand {
    /** Counting more than this takes long enough to be announced. */
    private static final long QUICKLY_COUNTED_CELLS = 1 << 24;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private TableOption table;

    public StatsCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws InterruptedException {
        Variant variant = variant();
        long cells = Solver.of(variant).cells();
        // Finding the positions needs no table and one core, so it starts while the table is made.
        CompletableFuture<Positions> reachable = CompletableFuture.supplyAsync(() -> Positions.reachable(variant));
        try (Tablebase tablebase = table.openWhole(variant)) {
            if (Solver.isLarge(variant) || !tablebase.isComplete()) {
                SectorReport report = new SectorReport(tablebase);
                terminal.print(json ? Json.of(report.json()) + "\n" : report.text());
                return ExitCode.DONE;
            }
            if (cells > QUICKLY_COUNTED_CELLS) {
                terminal.note("Counting the reachable positions in " + Text.count(cells, "cell") + " ...");
            }
            StatsReport report = new StatsReport(tablebase, Statistics.of(tablebase, Background.await(reachable)));
            if (json) {
                Json.println(terminal, report.json());
            } else {
                report.print(terminal);
            }
        }
        return ExitCode.DONE;
    }
}
