package dev.morris.record;

import dev.morris.record.Token.Kind;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a table's columns hold, by their headings alone. Only those that are named as moves are read as moves. */
final class CsvColumns {
    private static final String CURE = "; head them White and Black, or Ply and Move";
    private static final String TAKES = "(?:captures?|captured|takes?|taken|removes?|removed)";
    private static final Pattern DIGITS = Pattern.compile("\\d{1,9}");
    private static final Pattern MOVES = Pattern.compile("x?[a-w]\\d\\d?(?:[-x ]++[a-w]\\d\\d?)*+[!?]*+");
    private static final Pattern NUMBERED_POINTS = Pattern.compile("x?\\d[-x\\d .!?]*+");
    private static final Pattern MORE_THAN_A_NUMBER =
            Pattern.compile("(?![01]-[01])\\d++[-x.) ] *+\\w.*|.*\\b[a-w]\\d.*");
    private static final Pattern RESULT = Pattern.compile("[01][-:][01]|1/2-1/2|(?:white|black) resign\\w*+");
    private static final Pattern BRACKETED_NAME = Pattern.compile("[^(]*+\\((.+)\\)\\s*+");

    /** What may head Black's moves, where no column is named for them. A merged heading leaves an empty one. */
    private static final Pattern REPLY = Pattern.compile("|reply|response|answer|opponent|move[ _]?2");

    enum Column {
        WHITE("white(?:'s)?(?:[ _]?moves?)?(?: \\(.*\\))?"),
        BLACK("black(?:'s)?(?:[ _]?moves?)?(?: \\(.*\\))?"),
        WHITE_CAPTURE("white " + TAKES),
        BLACK_CAPTURE("black " + TAKES),
        MOVE("moves?"), // or their numbers, if the moves have other columns
        FROM("from"),
        TO("to|notation|played"),
        CAPTURE("(?:\\w+ )?" + TAKES),
        NUMBER("#|n|no\\.?|nr\\.?|num|number|ply|move[ _]?(?:#|no\\.?|nr\\.?|number)"),
        TURN("turn|round"), // the move numbers, if they have no other column
        GAME("(?:game|match)[ _]?(?:#|id|no\\.?|nr\\.?|number)?"),
        SIDE("player|side|colou?r"),
        COMMENT("(?:comment|remark|note|alternative)s?|best"),
        IGNORED("|index|id|name|alt|(?:comment|remark|note|annotation|time|clock|date|value|eval|result|winner"
                + "|best|better|alternative|variation|suggest|engine|hint).*"),
        UNKNOWN("(?s).*");

        private final Pattern heading;

        Column(String heading) {
            this.heading = Pattern.compile(heading);
        }
    }

    /** The tags White and Black, where the headings give names. Having no line, they begin no game of their own. */
    final List<Token> players = new ArrayList<>();

    private final List<Column> columns = new ArrayList<>();
    private final List<String> headings;

    CsvColumns(List<String> header) {
        headings = header.stream().map(Movetext::plain).toList();
        for (String heading : headings) {
            Column column = Stream.of(Column.values())
                    .filter(each -> each.heading.matcher(heading).matches())
                    .findFirst()
                    .orElseThrow();
            Column previous = columns.isEmpty() ? column : columns.get(columns.size() - 1);
            if (column == Column.CAPTURE && (previous == Column.WHITE || previous == Column.BLACK)) {
                column = previous == Column.WHITE ? Column.WHITE_CAPTURE : Column.BLACK_CAPTURE;
            }
            columns.add(column);
        }
        findPlayers(header);
        if (hasOtherMoves()) {
            Collections.replaceAll(columns, Column.MOVE, Column.NUMBER);
        }
        if (!has(Column.NUMBER)) {
            Collections.replaceAll(columns, Column.TURN, Column.NUMBER);
        }
    }

    /** Takes the players' names from headings such as "White (Alice)", or from a score sheet's "Move,Alice,Bob". */
    private void findPlayers(List<String> header) {
        int counters = count(Column.MOVE, Column.NUMBER, Column.TURN);
        boolean byName = count(Column.UNKNOWN) == 2
                && !hasOtherMoves()
                && !headings.contains("ply")
                && (counters == 1 || (counters == 0 && has(Column.COMMENT)));
        for (Column side : List.of(Column.WHITE, Column.BLACK)) {
            int at = columns.indexOf(byName ? Column.UNKNOWN : side);
            Matcher bracketed = BRACKETED_NAME.matcher(at < 0 ? "" : header.get(at));
            if (byName || bracketed.matches()) {
                columns.set(at, side);
                players.add(new Token(Kind.TAG, side.name(), byName ? header.get(at) : bracketed.group(1), 0));
            }
        }
    }

    /** Whether the cells are headings at all, and not a title or a line of moves. */
    boolean areHeadings() {
        int known = size() - count(Column.UNKNOWN) - Collections.frequency(headings, "");
        boolean named = has(Column.MOVE, Column.NUMBER, Column.TO) || (known > 1 && hasOtherMoves());
        return named && size() > 1 && headings.stream().noneMatch(NUMBERED_POINTS.asMatchPredicate());
    }

    boolean areMovesAndRemarks() {
        return size() > 2
                && !has(Column.UNKNOWN)
                && has(Column.COMMENT, Column.IGNORED)
                && has(Column.MOVE, Column.WHITE);
    }

    /** A row as pieces of movetext: its number and side, and then its move or White's and Black's. */
    List<String> movetext(List<String> row, long line) {
        String number = cell(row, Column.NUMBER);
        // A number under "Move" is a numbered point only if the row can hold its move nowhere else.
        boolean onlyNumbers = DIGITS.matcher(cell(row, Column.MOVE)).matches()
                && (row.stream().anyMatch(MOVES.asMatchPredicate()) || (has(Column.UNKNOWN) && !has(Column.NUMBER)));
        if (!hasOtherMoves() && (!has(Column.MOVE) || onlyNumbers)) {
            throw new RecordException(line, "no column is named as moves" + CURE);
        }
        if (count(Column.WHITE) > 1 || count(Column.BLACK) > 1 || count(Column.MOVE, Column.TO) > 1) {
            throw new RecordException(line, "there are too many columns of moves; put the moves one below another");
        }
        String stray = strayMove(row, number);
        if (!stray.isEmpty()) {
            throw new RecordException(line, Text.quote(stray) + " is not in a column of moves" + CURE);
        }
        String side = cell(row, Column.SIDE);
        String slide = (cell(row, Column.FROM) + "-" + cell(row, Column.TO)).replaceAll("^-|-$", "");
        return List.of(
                DIGITS.matcher(number).matches()
                        ? number + "."
                        : RESULT.matcher(number).matches() ? number : "",
                side.matches("w|white") ? "white" : side.matches("b|black") ? "black" : "",
                move("", cell(row, Column.MOVE) + slide, cell(row, Column.CAPTURE)),
                move("white ", cell(row, Column.WHITE), cell(row, Column.WHITE_CAPTURE)),
                move("black ", cell(row, Column.BLACK), cell(row, Column.BLACK_CAPTURE)));
    }

    /** A cell outside the columns of moves that may hold one that was played, or nothing. */
    private String strayMove(List<String> row, String number) {
        if (MOVES.matcher(number).matches()
                || MORE_THAN_A_NUMBER.matcher(number).matches()) {
            return number;
        }
        for (int at = 0; at < Math.min(row.size(), size()); at++) {
            boolean unknown = at == columns.lastIndexOf(Column.UNKNOWN);
            boolean doubtful = has(Column.BLACK)
                    ? unknown && !has(Column.NUMBER)
                    : (unknown && has(Column.WHITE))
                            || REPLY.matcher(headings.get(at)).matches();
            if (doubtful && MOVES.matcher(row.get(at)).matches()) {
                return row.get(at);
            }
        }
        return "";
    }

    /** Whether this cell alone is a row, and not a line of moves that the first column would swallow. */
    boolean takesAlone(String cell) {
        List<Column> takers = List.of(Column.WHITE, Column.BLACK, Column.MOVE, Column.FROM, Column.TO, Column.COMMENT);
        return takers.contains(columns.get(0))
                || cell.isEmpty()
                || DIGITS.matcher(cell).matches();
    }

    private static String move(String side, String move, String capture) {
        return (move.isEmpty() ? "" : side + move)
                + (capture.isEmpty() || capture.startsWith("x") ? " " : " x")
                + capture;
    }

    /** The row's cell in a column, which is empty if there is none or it holds a dash. */
    String cell(List<String> row, Column column) {
        int at = columns.lastIndexOf(column);
        return at < 0 || at >= row.size() || row.get(at).equals("-") ? "" : row.get(at);
    }

    int size() {
        return columns.size();
    }

    boolean has(Column... any) {
        return count(any) > 0;
    }

    /** Whether a column other than "Move" holds moves. */
    private boolean hasOtherMoves() {
        return has(Column.WHITE, Column.BLACK, Column.TO);
    }

    private int count(Column... any) {
        int count = 0;
        for (Column column : any) {
            count += Collections.frequency(columns, column);
        }
        return count;
    }
}
