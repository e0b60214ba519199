package dev.morris.cli.bench;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.cli.render.Columns;
import dev.morris.cli.render.Words;
import dev.morris.text.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** The measurements with their environment, for people and for programs. */
record BenchReport(Environment environment, List<Measurement> results) {
    private static final MathContext SHOWN_DIGITS = new MathContext(3);

    String text() {
        Columns setting = new Columns("<<")
                .row("Morris", environment.morris())
                .row("Java", environment.java())
                .row("Flags", Text.printable(String.join(" ", environment.flags())))
                .row("CPU", environment.cpu() + ", " + Words.count(environment.cores(), "core"))
                .row("OS", environment.os());
        Columns table = new Columns("<>>>>>>>>><")
                .row("", "", "", "median", "min", "max", "CPU", "million", "million")
                .row(
                        "variant",
                        "threads",
                        "runs",
                        "ms",
                        "ms",
                        "ms",
                        "ms",
                        "cells/s",
                        "positions/s",
                        "speed-up",
                        "checksum");
        Measurement baseline = results.get(0);
        for (Measurement result : results) {
            // Each variant starts with the same number of threads, against which its other rows are compared.
            baseline = result.threads() == baseline.threads() ? result : baseline;
            table.row(
                    result.variant(),
                    Integer.toString(result.threads()),
                    Text.number(result.runs()),
                    rounded(result.medianSeconds() * 1e3),
                    rounded(result.minSeconds() * 1e3),
                    rounded(result.maxSeconds() * 1e3),
                    rounded(result.cpuSeconds() * 1e3),
                    rounded(result.cellsPerSecond() / 1e6),
                    rounded(result.positionsPerSecond() / 1e6),
                    String.format(Locale.ROOT, "%.2f", baseline.medianSeconds() / result.medianSeconds()),
                    result.checksum());
        }
        return setting + "\n" + table;
    }

    private static String rounded(double figure) {
        return new BigDecimal(figure, SHOWN_DIGITS).toPlainString();
    }

    void write(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("environment");
        json.writeStringField("morris", environment.morris());
        json.writeStringField("java", environment.java());
        json.writeFieldName("flags");
        json.writeArray(
                environment.flags().toArray(String[]::new),
                0,
                environment.flags().size());
        json.writeStringField("cpu", environment.cpu());
        json.writeNumberField("cores", environment.cores());
        json.writeStringField("os", environment.os());
        json.writeEndObject();
        json.writeArrayFieldStart("results");
        for (Measurement result : results) {
            json.writeStartObject();
            json.writeStringField("variant", result.variant());
            json.writeNumberField("threads", result.threads());
            json.writeNumberField("runs", result.runs());
            json.writeNumberField("medianSeconds", result.medianSeconds());
            json.writeNumberField("minSeconds", result.minSeconds());
            json.writeNumberField("maxSeconds", result.maxSeconds());
            json.writeNumberField("cpuSeconds", result.cpuSeconds());
            json.writeNumberField("cellsPerSecond", result.cellsPerSecond());
            json.writeNumberField("positionsPerSecond", result.positionsPerSecond());
            json.writeStringField("checksum", result.checksum());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
