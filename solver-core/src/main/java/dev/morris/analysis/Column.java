package dev.morris.analysis;

import dev.morris.rules.Board;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.tablebase.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One column of a {@link PositionQuery}. A cell is a string, an integer, a boolean, or null where it is empty.
 *
 * @param ofHeadcount for a column that depends only on the headcount, its cell; a test of it then skips whole sectors
 */
record Column(
        String name,
        Kind kind,
        Function<PositionRow, @Nullable Object> cell,
        @Nullable Function<Headcount, Object> ofHeadcount) {

    /** What a column holds. */
    enum Kind {
        NUMBER,
        OUTCOME,
        TURN,
        BOOLEAN,
        POSITION,
        MOVE,
        POINT
    }

    static final Column WEIGHT = of("weight", Kind.NUMBER, PositionRow::weight);

    static final List<Column> STANDARD = List.of(
            of("position", Kind.POSITION, row -> row.position().toString()),
            counted("turn", Kind.TURN, men -> men.turn() == Side.WHITE ? "white" : "black"),
            counted("white", Kind.NUMBER, Headcount::white),
            counted("black", Kind.NUMBER, Headcount::black),
            counted("whiteHand", Kind.NUMBER, Headcount::whiteHand),
            counted("blackHand", Kind.NUMBER, Headcount::blackHand),
            of("outcome", Kind.OUTCOME, row -> word(row.value().outcome())),
            of("plies", Kind.NUMBER, row -> boxed(row.value().plies())),
            of("moves", Kind.NUMBER, row -> row.moves().size()),
            of("winningMoves", Kind.NUMBER, row -> row.movesWith(Outcome.WIN)),
            of("drawingMoves", Kind.NUMBER, row -> row.movesWith(Outcome.DRAW)),
            of("losingMoves", Kind.NUMBER, row -> row.movesWith(Outcome.LOSS)),
            of("best", Kind.MOVE, Column::bestMove),
            of("zugzwang", Kind.BOOLEAN, PositionRow::isZugzwang),
            WEIGHT);

    /** The standard columns, and then one for each point. */
    static List<Column> withPoints(Board board) {
        List<Column> columns = new ArrayList<>(STANDARD);
        for (int point = 0; point < board.size(); point++) {
            int bit = 1 << point;
            columns.add(of(board.name(point), Kind.POINT, row -> man(row.position(), bit)));
        }
        return List.copyOf(columns);
    }

    /** Whether mirror images have the same cell, so that one of them can be tested for all. */
    boolean isSymmetric() {
        return kind != Kind.POSITION && kind != Kind.MOVE && kind != Kind.POINT && !name.equals(WEIGHT.name);
    }

    private static Column of(String name, Kind kind, Function<PositionRow, @Nullable Object> cell) {
        return new Column(name, kind, cell, null);
    }

    private static Column counted(String name, Kind kind, Function<Headcount, Object> cell) {
        return new Column(name, kind, row -> cell.apply(headcount(row.position())), cell);
    }

    static Headcount headcount(Position position) {
        return new Headcount(
                Integer.bitCount(position.men(Side.WHITE)),
                Integer.bitCount(position.men(Side.BLACK)),
                position.turn(),
                position.inHand(Side.WHITE),
                position.inHand(Side.BLACK));
    }

    private static @Nullable String bestMove(PositionRow row) {
        return row.moves().isEmpty() ? null : row.moves().get(0).move().toString();
    }

    /** As {@link Outcome#toString}, but without a new string for each of millions of rows. */
    private static String word(Outcome outcome) {
        return outcome == Outcome.WIN ? "win" : outcome == Outcome.DRAW ? "draw" : "loss";
    }

    private static @Nullable Integer boxed(OptionalInt number) {
        return number.isPresent() ? number.getAsInt() : null;
    }

    private static String man(Position position, int bit) {
        return (position.men(Side.WHITE) & bit) != 0 ? "W" : (position.men(Side.BLACK) & bit) != 0 ? "B" : ".";
    }
}
