package dev.morris.cli.solve;

import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.ProgressDisplay;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.VariantCommand;
import dev.morris.cli.render.Json;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Solution;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code morris solve}: runs the solver, to make a table or to measure it. */
@Command(
        name = "solve",
        description = "Solve a variant, and report the start's value and the speed.",
        footer = {"  morris solve six", "  morris solve nine --max-men 4 --out nine.morris"})
public final class SolveCommand extends VariantCommand {
    @Option(
            names = "--out",
            paramLabel = "PATH",
            description = "Write the table here. A partial table at PATH is continued.")
    private @Nullable Path out;

    @Option(names = "--threads", paramLabel = "N", description = "Use N threads. The default is one a core.")
    private @Nullable Integer threads;

    @Option(
            names = "--max-men",
            paramLabel = "N",
            description = "Solve only the sliding phase, with up to N men a side.")
    private @Nullable Integer maxMen;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    public SolveCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws InterruptedException {
        Variant variant = variant();
        Solver solver = Solver.of(variant);
        solver = threads == null ? solver : solver.withThreads(threads);
        solver = maxMen == null ? solver : solver.withMaxMen(maxMen);
        if (out == null && maxMen == null && Solver.isLarge(variant)) {
            terminal.note("Without --out PATH, this long solve saves nothing and cannot be resumed.");
        }
        Solution solution = solve(solver, variant);
        try (Tablebase tablebase = solution.tablebase()) {
            SolveReport report = new SolveReport(tablebase.variant(), solution, out, PeakMemory.bytes());
            terminal.print(json ? Json.of(report.json()) + "\n" : report.text());
        }
        return ExitCode.DONE;
    }

    private Solution solve(Solver solver, Variant variant) throws InterruptedException {
        try (ProgressDisplay progress = new ProgressDisplay(terminal, "Solving " + variant.name())) {
            Solver watched = solver.withProgress(progress).withNotes(note -> terminal.note("morris: " + note));
            return out == null ? watched.solve() : watched.solveTo(out);
        }
    }
}
