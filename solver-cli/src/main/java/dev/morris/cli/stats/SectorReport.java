package dev.morris.cli.stats;

import dev.morris.cli.render.Columns;
import dev.morris.rules.Variant;
import dev.morris.tablebase.SectorSummary;
import dev.morris.tablebase.Tablebase;
import dev.morris.text.Text;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What {@code stats} shows where it cannot enumerate: the counts that were stored with each solved sector. */
record SectorReport(Tablebase tablebase) {
    record SectorsJson(Variant variant, String over, boolean complete, List<Row> sectors) {}

    record Row(
            int mover,
            int waiter,
            int mover_hand,
            int waiter_hand,
            long wins,
            long draws,
            long losses,
            OptionalInt longest_win,
            OptionalInt longest_loss) {
        static Row of(SectorSummary sector) {
            return new Row(
                    sector.mover(),
                    sector.waiter(),
                    sector.moverHand(),
                    sector.waiterHand(),
                    sector.wins(),
                    sector.draws(),
                    sector.losses(),
                    sector.longestWin(),
                    sector.longestLoss());
        }

        String[] cells() {
            return Stream.<Object>of(
                            mover,
                            waiter,
                            mover_hand,
                            waiter_hand,
                            wins,
                            draws,
                            losses,
                            orDash(longest_win),
                            orDash(longest_loss))
                    .map(String::valueOf)
                    .toArray(String[]::new);
        }

        private static String orDash(OptionalInt plies) {
            return plies.isPresent() ? Integer.toString(plies.getAsInt()) : "-";
        }
    }

    String text() {
        String[] headings = Stream.of(Row.class.getRecordComponents())
                .map(RecordComponent::getName)
                .toArray(String[]::new);
        Columns columns = new Columns(">".repeat(headings.length)).row(headings);
        List<SectorSummary> sectors = tablebase.sectors();
        sectors.forEach(sector -> columns.row(Row.of(sector).cells()));
        return tablebase.variant().title() + ": " + Text.count(sectors.size(), "sector")
                + (tablebase.isComplete() ? "" : " of a partial table") + "\n"
                + "Counts are over all arrangements of the men, reachable or not, for the side to move.\n"
                + "Distances are in plies.\n\n" + columns;
    }

    SectorsJson json() {
        List<Row> rows = tablebase.sectors().stream().map(Row::of).toList();
        return new SectorsJson(tablebase.variant(), "all arrangements", tablebase.isComplete(), rows);
    }
}
