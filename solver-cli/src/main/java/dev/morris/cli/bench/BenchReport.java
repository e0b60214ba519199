package dev.morris.cli.bench;

import dev.morris.cli.render.Columns;
import dev.morris.text.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** The measurements with their environment, as text. This record is also their JSON. */
record BenchReport(Environment environment, List<Measurement> results) {
    private static final MathContext SHOWN_DIGITS = new MathContext(3);

    String text() {
        Columns setting = new Columns("<<")
                .row("Morris", environment.morris())
                .row("Java", environment.java())
                .row("Flags", Text.printable(String.join(" ", environment.flags())))
                .row("CPU", environment.cpu() + ", " + Text.count(environment.cores(), "core"))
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
}
