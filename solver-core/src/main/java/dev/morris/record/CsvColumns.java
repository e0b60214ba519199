package dev.morris.record;

import dev.morris.record.Token.Kind;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a table's columns hold, by their headings. Only those that are named as moves are read as moves. */
final class CsvColumns {
    private static final String CURE = "; head them White and Black, or Ply and Move";
    private static final Pattern MOVE = Pattern.compile("x?[a-w]\\d\\d?(?:[-x ]++[a-w]\\d\\d?){0,3}[!?]*");
    private static final Pattern RESULT = Pattern.compile("[01][-:][01]|1/2-1/2|(?:white|black) resign\\w*+");
    private static final Pattern NUMBERED_LINE = Pattern.compile("\\d++[.) ] *+\\w.*");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(\\d{1,9})(?:\\.0*)?");
    private static final Pattern REMARKS = Pattern.compile("(?:comment|remark|note|alternative)s?|best");
    private static final Pattern RULED = Pattern.compile("[-:= ]*+");
    private static final Pattern NAMED_SIDE = Pattern.compile("(?i)[^(]*+\\((.+)\\)\\s*+");

    private enum Column {
        WHITE("white(?:'s)?(?:[ _]?moves?)?(?: \\(.*\\))?"),
        BLACK("black(?:'s)?(?:[ _]?moves?)?(?: \\(.*\\))?"),
        COUNTER("#|n|no\\.?|nr\\.?|num|number|ply|turn|round|move[ _]?(?:#|no\\.?|nr\\.?|number)"),
        GAME("(?:game|match)[ _]?(?:#|id|no\\.?|nr\\.?|number)?"),
        MOVE("moves?"),
        FROM("(?:white |black )?from"),
        TO("(?:white |black )?to"),
        CAPTURE("(?:\\w+ )?(?:captures?|captured|takes?|taken|removes?|removed)"),
        SIDE("player|side|colou?r"),
        REMARK("|index|id|name|alt|(?:comment|remark|note|annotation|time|clock|date|value|eval|result|winner"
                + "|best|better|alternative|variation|suggest|engine|hint).*"),
        UNKNOWN(".*");

        private final Pattern heading;

        Column(String heading) {
            this.heading = Pattern.compile(heading, Pattern.DOTALL);
        }

        static Column headed(String text) {
            return Arrays.stream(values())
                    .filter(column -> column.heading.matcher(text).matches())
                    .findFirst()
                    .orElse(UNKNOWN);
        }

        boolean holdsMoves() {
            return this == WHITE || this == BLACK || this == MOVE || this == FROM || this == TO || this == CAPTURE;
        }
    }

    private final List<String> typed;
    private final List<String> headings;
    private final List<Column> columns = new ArrayList<>();
    private final List<Token> players = new ArrayList<>();
    private final Set<String> games = new HashSet<>();
    private String game = "";
    private boolean settled;

    private CsvColumns(List<String> typed) {
        this.typed = typed;
        this.headings = typed.stream().map(Movetext::plain).toList();
        headings.forEach(heading -> columns.add(Column.headed(heading)));
    }

    /** The columns under these cells, if they are a header. */
    static Optional<CsvColumns> headed(List<String> cells) {
        CsvColumns header = new CsvColumns(cells);
        int known = cells.size() - header.count(Column.UNKNOWN) - Collections.frequency(header.headings, "");
        boolean named = header.has(Column.MOVE)
                || header.has(Column.COUNTER)
                || (known > 1 && (header.has(Column.WHITE) || header.has(Column.TO)))
                || (header.count(Column.UNKNOWN) == 2
                        && header.headings.stream().anyMatch(REMARKS.asMatchPredicate()));
        boolean hasNumber = header.headings.stream().anyMatch(WHOLE_NUMBER.asMatchPredicate());
        return named && cells.size() > 1 && !hasNumber ? Optional.of(header) : Optional.empty();
    }

    boolean areMovesAndRemarks() {
        return columns.size() > 2 && !has(Column.UNKNOWN) && has(Column.REMARK) && namesMoves();
    }

    /** A row's tokens, or empty if it is a title or a line of a list, and no row. */
    Optional<List<Token>> tokens(List<String> row, long line) {
        List<String> cells = new ArrayList<>(row.stream().map(Movetext::plain).toList());
        boolean alone =
                cells.size() == 1 && !columns.get(0).holdsMoves() && (!settled || columns.get(0) == Column.COUNTER);
        if (alone || (cells.size() != columns.size() && isNumberedLine(cells.get(0)))) {
            return Optional.empty();
        }
        List<Token> tokens = new ArrayList<>();
        if (cells.stream().allMatch(RULED.asMatchPredicate())) {
            return Optional.of(tokens);
        }
        cells.addAll(Collections.nCopies(Math.max(0, columns.size() - cells.size()), ""));
        if (!settled) {
            settle(cells, line);
            tokens.addAll(players);
        }
        if (!namesMoves()) {
            tokens.add(new Token(Kind.FAULT, "no column is named as moves" + CURE, line));
        }
        String id = has(Column.GAME) ? cells.get(columns.indexOf(Column.GAME)) : "";
        if (!id.isEmpty() && !id.equals(game)) {
            game = id;
            tokens.add(0, new Token(Kind.NEW_GAME, "", line));
            if (!games.add(id)) {
                tokens.add(new Token(Kind.FAULT, "the rows of game " + Text.quote(id) + " are not together", line));
            }
        }
        if (has(Column.GAME) && game.isEmpty()) {
            tokens.add(new Token(Kind.FAULT, "the first row does not say which game it belongs to", line));
        }
        addMoves(cells, line, tokens);
        if (cells.stream().skip(columns.size()).anyMatch(cell -> !cell.isEmpty())) {
            String cause = "the row has more cells than the header; put a cell with a separator in quotes";
            tokens.add(new Token(Kind.FAULT, cause, line));
        }
        return Optional.of(tokens);
    }

    /** Decides, by the first row, what the headings leave open. */
    private void settle(List<String> cells, long line) {
        settled = true;
        boolean movesElsewhere = (has(Column.WHITE) && has(Column.BLACK)) || has(Column.TO);
        boolean numbersMoves = has(Column.MOVE)
                && !has(Column.COUNTER)
                && WHOLE_NUMBER.matcher(cells.get(columns.indexOf(Column.MOVE))).matches()
                && (has(Column.UNKNOWN) || cells.stream().anyMatch(MOVE.asMatchPredicate()));
        if (movesElsewhere || numbersMoves) {
            Collections.replaceAll(columns, Column.MOVE, Column.COUNTER);
        }
        // Beside the move numbers alone, one more column is the moves, and two are headed by the players' names.
        if (!namesMoves() && count(Column.UNKNOWN) == 1) {
            Collections.replaceAll(columns, Column.UNKNOWN, Column.MOVE);
        } else if (!namesMoves() && count(Column.UNKNOWN) == 2 && !headings.contains("ply")) {
            name(columns.indexOf(Column.UNKNOWN), Column.WHITE, line);
            name(columns.indexOf(Column.UNKNOWN), Column.BLACK, line);
        } else if (has(Column.WHITE) && has(Column.BLACK)) {
            name(columns.indexOf(Column.WHITE), Column.WHITE, line);
            name(columns.indexOf(Column.BLACK), Column.BLACK, line);
        }
    }

    /** Gives a column to a side, and keeps the name in a heading such as "Alice" or "White (Alice)". */
    private void name(int at, Column side, long line) {
        Matcher bracketed = NAMED_SIDE.matcher(typed.get(at));
        boolean isName = columns.set(at, side) == Column.UNKNOWN;
        if (isName || bracketed.matches()) {
            String name = isName ? typed.get(at) : bracketed.group(1);
            players.add(new Token(Kind.TAG, side == Column.WHITE ? "White" : "Black", name, line));
        }
    }

    private void addMoves(List<String> cells, long line, List<Token> tokens) {
        String number = "";
        StringBuilder first = new StringBuilder();
        StringBuilder black = new StringBuilder();
        StringBuilder moves = first;
        for (int i = 0; i < columns.size(); i++) {
            Matcher whole = WHOLE_NUMBER.matcher(cells.get(i));
            String cell = whole.matches() ? whole.group(1) : cells.get(i);
            Column column = columns.get(i);
            if (column.holdsMoves()) {
                boolean isBlack = column == Column.BLACK || headings.get(i).startsWith("black");
                boolean isWhite = column == Column.WHITE || headings.get(i).startsWith("white");
                moves = isBlack ? black : isWhite ? first : moves;
                if (!cell.isEmpty() && !cell.equals("-")) {
                    String side = !moves.isEmpty() ? "" : isBlack ? "black " : isWhite ? "white " : "";
                    boolean slides = column == Column.TO && !moves.isEmpty();
                    String joint = slides ? "-" : column == Column.CAPTURE && !cell.startsWith("x") ? " x" : " ";
                    moves.append(side).append(joint).append(cell);
                }
            } else if (column == Column.COUNTER && whole.matches()) {
                number = cell + ".";
            } else if (column == Column.SIDE && cell.matches("w|white|black")) {
                number += cell.equals("black") ? " black" : " white";
            } else if ((column == Column.COUNTER
                            || (column == Column.UNKNOWN && !has(Column.COUNTER) && has(Column.BLACK)))
                    && (MOVE.matcher(cell).matches() || (column == Column.COUNTER && isNumberedLine(cell)))) {
                tokens.add(new Token(Kind.FAULT, Text.quote(cell) + " is not in a column of moves" + CURE, line));
            } else if (column == Column.COUNTER && RESULT.matcher(cell).matches()) {
                number = cell;
            }
        }
        for (CharSequence text : List.of(number, first, black)) {
            Lexer lexer = new Lexer();
            tokens.addAll(lexer.tokens(text.toString(), line));
            tokens.addAll(lexer.finish());
        }
    }

    private static boolean isNumberedLine(String cell) {
        return NUMBERED_LINE.matcher(cell).matches()
                && !WHOLE_NUMBER.matcher(cell).matches();
    }

    private boolean namesMoves() {
        return columns.stream().anyMatch(column -> column.holdsMoves() && column != Column.CAPTURE);
    }

    private boolean has(Column column) {
        return columns.contains(column);
    }

    private int count(Column column) {
        return Collections.frequency(columns, column);
    }
}
