package dev.morris.analysis;

import dev.morris.InvalidInputException;
import dev.morris.analysis.Column.Kind;
import dev.morris.rules.Board;
import dev.morris.rules.Variant;
import dev.morris.text.Names;
import dev.morris.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A test of one column, such as {@code plies>=9}. The value is spelt as the column's cells are. */
record Condition(Column column, String operator, @Nullable Object value) {
    private static final int LONGEST = 200;
    private static final Pattern PARTS = Pattern.compile("([\\w-]*+) *+([=!<>~:≤≥≠]*+) *+(.*+)");
    private static final List<String> OPERATORS = List.of("=", "!=", "<", "<=", ">", ">=");
    private static final Map<String, String> NEAR_OPERATORS = Map.of(
            "=<", "<=", "≤", "<=", "=>", ">=", "≥", ">=", "<>", "!=", "=!", "!=", "!==", "!=", "≠", "!=", "~=", "!=");
    private static final List<String> WORST_FIRST = List.of("loss", "draw", "win");

    static Condition parse(Variant variant, String typed) {
        try {
            return read(variant, Text.plain(typed));
        } catch (InvalidInputException fault) {
            throw new InvalidInputException("bad test " + Text.quote(typed) + ": " + fault.getMessage());
        }
    }

    private static Condition read(Variant variant, String text) {
        Matcher parts = PARTS.matcher(text);
        if (text.length() > LONGEST || !parts.matches() || parts.group(1).isEmpty()) {
            throw new InvalidInputException("did you mean a column, an operator and a value, as in outcome=draw?");
        }
        List<Column> columns = Column.withPoints(variant.board());
        List<String> names = columns.stream().map(Column::name).toList();
        Column column = columns.get(names.indexOf(choose("column", parts.group(1), names)));
        String operator = parts.group(2);
        String value = Text.plain(parts.group(3));
        if (!OPERATORS.contains(operator)) {
            String example = !value.isEmpty() ? value : column.kind() == Kind.BOOLEAN ? "true" : "VALUE";
            throw new InvalidInputException("the operators are " + String.join(" ", OPERATORS) + "; did you mean "
                    + column.name() + NEAR_OPERATORS.getOrDefault(operator, "=") + Text.printable(example) + "?");
        }
        boolean orders = !operator.equals("=") && !operator.equals("!=");
        if (orders && column.kind() != Kind.NUMBER && column.kind() != Kind.OUTCOME) {
            throw new InvalidInputException(column.name() + " has no order; did you mean = or !=?");
        }
        boolean mayBeEmpty = column.name().equals("plies") || column.kind() == Kind.MOVE;
        return new Condition(
                column, operator, mayBeEmpty && value.isEmpty() && !orders ? null : value(variant, column, value));
    }

    private static Object value(Variant variant, Column column, String typed) {
        return switch (column.kind()) {
            case NUMBER -> number(column, typed);
            case OUTCOME -> choose("outcome", typed, WORST_FIRST);
            case TURN -> choose("side", typed, List.of("white", "black"));
            case BOOLEAN -> choose("value", typed, List.of("true", "false")).equals("true");
            case POSITION -> variant.position(typed).toString();
            case MOVE -> move(variant.board(), typed.replace(" ", ""));
            case POINT -> point(typed);
        };
    }

    private static int number(Column column, String typed) {
        if (!typed.matches("-?[0-9]{1,9}")) {
            throw new InvalidInputException("did you mean a whole number, as in " + column.name() + "=3?");
        }
        return Integer.parseInt(typed);
    }

    private static String point(String typed) {
        return switch (typed) {
            case "w", "white" -> "W";
            case "b", "black" -> "B";
            case ".", "empty" -> ".";
            default -> throw new InvalidInputException("did you mean W, B or a dot?");
        };
    }

    /** A move as it is printed, which has two men taken in reading order. */
    private static String move(Board board, String typed) {
        if (typed.equals("pass")) {
            return typed;
        }
        if (!typed.matches("[^x-]+(-[^x-]+)?(x[^x-]+){0,2}")
                || !Arrays.stream(typed.split("[x-]", -1))
                        .allMatch(name -> board.point(name).isPresent())) {
            throw new InvalidInputException("did you mean a move on this board, such as " + board.name(0) + " or "
                    + board.name(0) + "-" + board.name(1) + "?");
        }
        String[] parts = typed.split("x", -1);
        Arrays.sort(
                parts,
                1,
                parts.length,
                (a, b) -> board.point(a).orElseThrow() - board.point(b).orElseThrow());
        return String.join("x", parts);
    }

    /** As {@link Names#choose}, but every refusal of a test says "did you mean". */
    private static String choose(String kind, String typed, List<String> names) {
        try {
            return Names.choose(kind, typed, names);
        } catch (InvalidInputException unknown) {
            String message = String.valueOf(unknown.getMessage());
            throw new InvalidInputException(
                    message.replaceFirst(": choose from ([^:]*)$", ": did you mean one of $1?"));
        }
    }

    boolean holdsFor(PositionRow row) {
        return holdsFor(column.cell().apply(row));
    }

    /** False only if the test fails for every position with these numbers of men. */
    boolean mayHoldFor(Headcount men) {
        return column.ofHeadcount() == null || holdsFor(column.ofHeadcount().apply(men));
    }

    /** An empty cell is neither less nor more than anything. */
    private boolean holdsFor(@Nullable Object cell) {
        if (operator.equals("=") || operator.equals("!=")) {
            return Objects.equals(cell, value) == operator.equals("=");
        }
        if (cell == null || value == null) {
            return false;
        }
        int order = Integer.compare(rank(cell), rank(value));
        return order == 0 ? operator.endsWith("=") : (order < 0) == operator.startsWith("<");
    }

    private static int rank(Object cell) {
        return cell instanceof Integer number ? number : WORST_FIRST.indexOf(cell);
    }
}
