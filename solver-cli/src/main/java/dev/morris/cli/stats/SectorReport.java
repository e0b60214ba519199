package dev.morris.cli.stats;

import dev.morris.cli.render.Columns;
import dev.morris.cli.render.Json;
import dev.morris.cli.render.Words;
import dev.morris.tablebase.SectorSummary;
import dev.morris.tablebase.Tablebase;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What {@code stats} shows where it cannot enumerate: the counts that were stored with each solved sector. */
record SectorReport(Tablebase tablebase) {
    private static final List<String> COLUMNS = List.of(
            "mover", "waiter", "mover_hand", "waiter_hand", "wins", "draws", "losses", "longest_win", "longest_loss");

    String text() {
        List<SectorSummary> sectors = tablebase.sectors();
        Columns columns = new Columns(">".repeat(COLUMNS.size())).row(COLUMNS.toArray(String[]::new));
        for (SectorSummary sector : sectors) {
            columns.row(cells(sector).stream()
                    .map(cell -> cell.isPresent() ? Long.toString(cell.getAsLong()) : "-")
                    .toArray(String[]::new));
        }
        return tablebase.variant().title() + ": " + Words.count(sectors.size(), "sector")
                + (tablebase.isComplete() ? "" : " of a partial table") + "\n"
                + "Counts are over all arrangements of the men, reachable or not, for the side to move.\n"
                + "Distances are in plies.\n\n" + columns;
    }

    String json() {
        return Json.object(json -> {
            json.writeStringField("variant", tablebase.variant().name());
            json.writeStringField("over", "all arrangements");
            json.writeBooleanField("complete", tablebase.isComplete());
            json.writeArrayFieldStart("sectors");
            for (SectorSummary sector : tablebase.sectors()) {
                List<OptionalLong> cells = cells(sector);
                json.writeStartObject();
                for (int column = 0; column < COLUMNS.size(); column++) {
                    if (cells.get(column).isPresent()) {
                        json.writeNumberField(
                                COLUMNS.get(column), cells.get(column).getAsLong());
                    } else {
                        json.writeNullField(COLUMNS.get(column));
                    }
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    private static List<OptionalLong> cells(SectorSummary sector) {
        LongStream counts = LongStream.of(
                sector.mover(),
                sector.waiter(),
                sector.moverHand(),
                sector.waiterHand(),
                sector.wins(),
                sector.draws(),
                sector.losses());
        return Stream.concat(
                        counts.mapToObj(OptionalLong::of),
                        Stream.of(widened(sector.longestWin()), widened(sector.longestLoss())))
                .toList();
    }

    private static OptionalLong widened(OptionalInt plies) {
        return plies.stream().asLongStream().findFirst();
    }
}
