package dev.morris.cli.solve;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.cli.render.Columns;
import dev.morris.cli.render.Json;
import dev.morris.cli.render.Words;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Solution;
import dev.morris.text.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a solve found and what it cost, for people and for programs. */
record SolveReport(
        Variant variant, Solution solution, @Nullable Path table, long peakMemoryBytes) {
    String text() {
        String start = solution.start()
                .map(value -> Words.value(value, Side.WHITE))
                .orElse("not solved, as the table is partial");
        String resumed =
                solution.resumedSectors() == 0 ? "" : ", after " + solution.resumedSectors() + " from an earlier solve";
        Columns rows = new Columns("<<")
                .row("Variant", variant.name())
                .row("Start", start)
                .row("Sectors", solution.solvedSectors() + resumed)
                .row("Cells", withRate(solution.cells()))
                .row("Positions", withRate(solution.positions()))
                .row("Time", seconds(solution.elapsed()) + " s on " + Words.count(solution.threads(), "thread"));
        solution.phases().forEach((phase, time) -> rows.row("  " + phase, seconds(time) + " s"));
        rows.row("Peak memory", Text.number(peakMemoryBytes / 1_000_000) + " MB");
        if (table != null) {
            rows.row("Table", Text.printable(table.toString()) + ", " + Words.count(solution.bytes(), "byte"));
        }
        return rows.toString();
    }

    void write(JsonGenerator json) throws IOException {
        json.writeStringField("variant", variant.name());
        json.writeBooleanField("complete", solution.start().isPresent());
        if (solution.start().isPresent()) {
            Json.value(json, solution.start().get());
        } else {
            json.writeNullField("outcome");
            json.writeNullField("plies");
        }
        json.writeNumberField("threads", solution.threads());
        json.writeNumberField("sectors", solution.solvedSectors());
        json.writeNumberField("resumedSectors", solution.resumedSectors());
        json.writeNumberField("cells", solution.cells());
        json.writeNumberField("positions", solution.positions());
        json.writeNumberField("seconds", seconds(solution.elapsed()));
        json.writeNumberField("cellsPerSecond", perSecond(solution.cells()));
        json.writeNumberField("positionsPerSecond", perSecond(solution.positions()));
        json.writeObjectFieldStart("phases");
        for (Map.Entry<String, Duration> phase : solution.phases().entrySet()) {
            json.writeNumberField(phase.getKey(), seconds(phase.getValue()));
        }
        json.writeEndObject();
        json.writeNumberField("peakMemoryBytes", peakMemoryBytes);
        json.writeStringField("table", table == null ? null : table.toString());
        json.writeNumberField("bytes", solution.bytes());
    }

    private String withRate(long count) {
        return Text.number(count) + " (" + Text.number(perSecond(count)) + " a second)";
    }

    private long perSecond(long count) {
        return (long) (count * 1e9 / Math.max(1, solution.elapsed().toNanos()));
    }

    private static BigDecimal seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3);
    }
}
