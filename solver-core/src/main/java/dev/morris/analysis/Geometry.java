package dev.morris.analysis;

import dev.morris.rules.Board;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The corners, midpoints and squares that claims speak of, as bitboards. Every board is squares about one centre. */
record Geometry(Board board) {
    int corners() {
        return points(point -> across(point) != 0 && Math.abs(across(point)) == Math.abs(up(point)));
    }

    /** The middles of the squares' sides; on the small board, its edges. */
    int midpoints() {
        return points(point -> (across(point) == 0) != (up(point) == 0));
    }

    /** The eight points of the square that a point lies on. */
    int square(int point) {
        return points(other -> radius(other) == radius(point));
    }

    /** A corner and the one diagonally across its square. */
    int diagonal(int corner) {
        return 1 << corner | points(other -> across(other) == -across(corner) && up(other) == -up(corner));
    }

    private int points(IntPredicate wanted) {
        return IntStream.range(0, board.size()).filter(wanted).reduce(0, (points, point) -> points | 1 << point);
    }

    private int radius(int point) {
        return Math.max(Math.abs(across(point)), Math.abs(up(point)));
    }

    private int across(int point) {
        return board.file(point) - centre();
    }

    private int up(int point) {
        return board.rank(point) - centre();
    }

    /** Point 0 is the top left corner. */
    private int centre() {
        return board.rank(0) / 2;
    }
}
