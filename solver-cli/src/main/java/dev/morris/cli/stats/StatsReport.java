package dev.morris.cli.stats;

import dev.morris.analysis.Statistics;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.render.Columns;
import dev.morris.cli.render.PositionView;
import dev.morris.cli.render.Words;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/** What {@code stats} shows of a variant's reachable positions, for people and for programs. */
record StatsReport(Tablebase tablebase, Statistics statistics) {
    private static final int LONGEST_BAR = 50;

    record StatsJson(
            Variant variant,
            long reachable,
            long placing,
            long wins,
            long draws,
            long losses,
            long blocked,
            List<Long> byPlies,
            List<LongestWin> longestWins) {}

    record LongestWin(Position position, Outcome outcome, OptionalInt plies) {}

    void print(Terminal terminal) {
        terminal.println(tablebase.variant().title() + ": " + Text.count(statistics.reachable(), "reachable position"));
        terminal.println("Mirror images count apart. Outcomes are for the side to move.\n");
        terminal.println(new Columns("<>>")
                .row(share("wins", statistics.wins()))
                .row(share("draws", statistics.draws()))
                .row(share("losses", statistics.losses()))
                .row(share("  of them, blocked", statistics.blocked()))
                .row(share("still placing", statistics.placing()))
                .toString());
        if (statistics.wins() + statistics.losses() == 0) {
            terminal.println("Every position is a draw.");
            return;
        }
        terminal.println("Distance to the end (odd plies are wins, even plies losses):");
        terminal.print(histogram(terminal));
        for (Position position : statistics.longestWins()) {
            terminal.println("\nA longest win, which starts with "
                    + tablebase.bestMove(position).orElseThrow().move() + ":\n");
            PositionView.print(terminal, position, tablebase.probe(position));
        }
    }

    StatsJson json() {
        List<LongestWin> longest = new ArrayList<>();
        for (Position position : statistics.longestWins()) {
            Value value = tablebase.probe(position);
            longest.add(new LongestWin(position, value.outcome(), value.plies()));
        }
        return new StatsJson(
                tablebase.variant(),
                statistics.reachable(),
                statistics.placing(),
                statistics.wins(),
                statistics.draws(),
                statistics.losses(),
                statistics.blocked(),
                statistics.byPlies(),
                longest);
    }

    private String[] share(String label, long count) {
        String percent = String.format(Locale.ROOT, "%.1f%%", 100.0 * count / statistics.reachable());
        return new String[] {label, Text.number(count), percent};
    }

    /** Bars are rounded up, so that no distance that occurs looks empty. */
    private String histogram(Terminal terminal) {
        List<Long> counts = statistics.byPlies();
        long most = Collections.max(counts);
        Columns columns = new Columns(">><").row("plies", "positions");
        for (int plies = 0; plies < counts.size(); plies++) {
            String bar = "#".repeat((int) ((counts.get(plies) * LONGEST_BAR + most - 1) / most));
            Outcome outcome = plies % 2 == 1 ? Outcome.WIN : Outcome.LOSS;
            columns.row(
                    Integer.toString(plies), Text.number(counts.get(plies)), terminal.paint(Words.style(outcome), bar));
        }
        return columns.toString();
    }
}
