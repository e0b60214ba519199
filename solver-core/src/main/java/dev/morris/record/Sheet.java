package dev.morris.record;

import dev.morris.rules.Board;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The columns of a spreadsheet's export, known from its header row. They tell move numbers from numbered points and
 * remarks from moves, and say whose move each is. A row is rewritten as the movetext that it stands for.
 */
final class Sheet {
    private static final Pattern ONLY_A_MOVE = Pattern.compile("x?[a-g][1-7](?:[-x ]++[a-g][1-7]){0,2}[!?]*");
    private static final Pattern NUMBERS = Pattern.compile("x?\\d[-x\\d .!?]*+");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(\\d{1,9})(?:\\.0*)?");

    private enum Column {
        WHITE("white(?:'s)?(?: moves?)?(?: \\(.*\\))?"),
        BLACK("black(?:'s)?(?: moves?)?(?: \\(.*\\))?"),
        COUNTER("#|n|no\\.?|nr\\.?|num|number|ply|turn|round|move[ _]?(?:#|no\\.?|nr\\.?|number)"),
        MOVE("moves?"),
        TO("to"),
        CAPTURE("(?:\\w+ )?(?:captures?|captured|takes?|taken|removes?|removed)"),
        LABEL("|index|player|side|colou?r"),
        REMARK("(?:comment|remark|note|annotation|time|clock|date|value|eval|best).*"),
        OTHER(".*");

        private final Pattern heading;

        Column(String heading) {
            this.heading = Pattern.compile(heading, Pattern.DOTALL);
        }

        static Column headed(String text) {
            for (Column column : values()) {
                if (column.heading.matcher(text).matches()) {
                    return column;
                }
            }
            return OTHER;
        }
    }

    private final Board board;
    private final char separator;
    private final List<Column> columns;
    private final boolean bySide;

    private Sheet(Board board, char separator, List<Column> columns) {
        this.board = board;
        this.separator = separator;
        this.columns = columns;
        this.bySide = columns.contains(Column.WHITE) && columns.contains(Column.BLACK);
        // "Move" heads the move numbers when the moves have other columns.
        if (bySide || (!columns.contains(Column.COUNTER) && columns.contains(Column.OTHER))) {
            Collections.replaceAll(columns, Column.MOVE, Column.COUNTER);
        }
    }

    /** The sheet that this line is the header of, if it is one. */
    static Optional<Sheet> headedBy(String line, Board board) {
        for (char separator : new char[] {'\t', ';', ',', '|'}) {
            if (line.indexOf(separator) < 0) {
                continue;
            }
            List<Column> columns = new ArrayList<>();
            for (String cell : cells(line, separator)) {
                columns.add(Column.headed(cell));
            }
            if (!Collections.disjoint(columns, List.of(Column.WHITE, Column.COUNTER, Column.MOVE))
                    && cells(line, separator).stream().noneMatch(cell -> holdsMove(cell, board))) {
                return Optional.of(new Sheet(board, separator, columns));
            }
        }
        return Optional.empty();
    }

    private static boolean holdsMove(String cell, Board board) {
        return Titles.namesPoint(cell, board) || NUMBERS.matcher(cell).matches() || cell.startsWith("[");
    }

    /** The row as movetext. A line that does not fit the columns is left as it is. */
    String movetext(String row, long line) {
        List<String> cells = cells(row, separator);
        if (cells.size() == 1 || cells.stream().skip(columns.size()).anyMatch(cell -> !cell.isEmpty())) {
            return row;
        }
        String number = "";
        StringBuilder first = new StringBuilder();
        StringBuilder black = new StringBuilder();
        StringBuilder moves = first;
        for (int i = 0; i < Math.min(cells.size(), columns.size()); i++) {
            Matcher whole = WHOLE_NUMBER.matcher(cells.get(i));
            String cell = whole.matches() ? whole.group(1) : cells.get(i);
            Column column = columns.get(i);
            moves = column == Column.BLACK ? black : column == Column.WHITE ? first : moves;
            if (column == Column.COUNTER && whole.matches()) {
                number = cell + ".";
            } else if (column == Column.COUNTER || column == Column.LABEL) {
                if (!whole.matches() && holdsMove(cell, board)) {
                    return row;
                }
            } else if (column == Column.OTHER && bySide) {
                refuseStrayMove(cell, line);
            } else if (column != Column.REMARK && !cell.isEmpty() && !cell.equals("-")) {
                moves.append(prefix(column, cell, moves.isEmpty())).append(cell);
            }
        }
        return first.isEmpty() && black.isEmpty() ? "" : number + first + black;
    }

    private static String prefix(Column column, String cell, boolean leading) {
        return switch (column) {
            case WHITE -> " white ";
            case BLACK -> " black ";
            case TO -> leading ? " " : "-";
            case CAPTURE -> cell.startsWith("x") ? " " : " x";
            default -> " ";
        };
    }

    private static void refuseStrayMove(String cell, long line) {
        if (ONLY_A_MOVE.matcher(cell).matches()) {
            throw new RecordException(
                    line,
                    Text.quote(cell) + " is not in a column of moves; head them White and Black, or Ply and Move");
        }
    }

    private static List<String> cells(String row, char separator) {
        List<String> cells = new ArrayList<>();
        boolean quoted = false;
        int start = 0;
        for (int at = 0; at <= row.length(); at++) {
            if (at == row.length() || (row.charAt(at) == separator && !quoted)) {
                cells.add(Movetext.plain(row.substring(start, at)));
                start = at + 1;
            } else if (row.charAt(at) == '"') {
                quoted = !quoted;
            }
        }
        return cells;
    }
}
