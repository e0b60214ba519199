package dev.morris.cli.render;

import dev.morris.cli.io.Style;
import java.util.ArrayList;
import java.util.List;

/** Lines up rows of text in columns. Cells may be painted. */
public final class Columns {
    private static final String GAP = "  ";

    private final String alignments;
    private final int[] widths;
    private final List<List<String>> rows = new ArrayList<>();

    /** Takes a character for each column: {@code <} aligns it left and {@code >} right. */
    public Columns(String alignments) {
        if (!alignments.replace("<", "").replace(">", "").isEmpty()) {
            throw new IllegalArgumentException("each column takes < or >: " + alignments);
        }
        this.alignments = alignments;
        this.widths = new int[alignments.length()];
    }

    /** Adds a row, which may leave out its last cells. */
    public Columns row(String... cells) {
        for (int column = 0; column < cells.length; column++) {
            widths[column] = Math.max(widths[column], Style.width(cells[column]));
        }
        rows.add(List.of(cells));
        return this;
    }

    /** The rows, each with its line end. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - Style.width(cell));
                line.append(alignments.charAt(column) == '>' ? padding + cell : cell + padding)
                        .append(GAP);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
