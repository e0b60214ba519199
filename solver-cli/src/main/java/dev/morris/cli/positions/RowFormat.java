package dev.morris.cli.positions;

import com.fasterxml.jackson.core.JsonGenerator;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.morris.analysis.PositionQuery;
import dev.morris.analysis.PositionRow;
import dev.morris.cli.render.Json;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The ways to write rows as text. */
enum RowFormat {
    CSV,
    JSONL;

    String header(PositionQuery query) {
        return this == CSV ? String.join(",", query.columns()) + "\n" : "";
    }

    /** Empties the queue, so that the collector need not keep the rated moves of rows that are done. */
    String lines(PositionQuery query, Queue<PositionRow> rows) {
        StringWriter text = new StringWriter(128 * rows.size());
        try {
            if (this == CSV) {
                writeCsv(query, rows, text);
            } else {
                writeJsonLines(query, rows, text);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void writeCsv(PositionQuery query, Queue<PositionRow> rows, Writer text) throws IOException {
        String[] fields = new String[query.columns().size()];
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            while (!rows.isEmpty()) {
                List<@Nullable Object> cells = query.cells(rows.remove());
                for (int i = 0; i < fields.length; i++) {
                    Object cell = cells.get(i);
                    fields[i] = cell == null ? "" : cell.toString();
                }
                csv.writeRecord(fields);
            }
        }
    }

    private static void writeJsonLines(PositionQuery query, Queue<PositionRow> rows, Writer text) throws IOException {
        List<String> keys = query.columns();
        try (JsonGenerator json = Json.generator(text).setRootValueSeparator(null)) {
            while (!rows.isEmpty()) {
                List<@Nullable Object> cells = query.cells(rows.remove());
                json.writeStartObject();
                for (int i = 0; i < cells.size(); i++) {
                    json.writeObjectField(keys.get(i), cells.get(i));
                }
                json.writeEndObject();
                json.writeRaw('\n');
            }
        }
    }
}
