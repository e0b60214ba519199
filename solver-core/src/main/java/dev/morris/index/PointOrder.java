package dev.morris.index;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.Permutations;
import dev.morris.rules.Board;
import java.util.Arrays;

/**
 * The numbers that the index gives to the board's points: square by square, each clockwise from its top left corner.
 * Rows, columns and the solver use these numbers, while a {@link Sector} takes and gives positions in the board's.
 *
 * <pre>
 *   0-------1-------2
 *   |   8---9--10   |
 *   7--15      11---3
 *   |  14--13--12   |
 *   6-------5-------4
 * </pre>
 *
 * Consecutive numbers are then neighbours, so cells that lie close together have like values, which compress well. Of
 * three squares the middle one comes first: every symmetry maps it onto itself, so cells that differ only there stay
 * close when the sides swap. A board of another shape is treated as if it were squares, which costs only some
 * compression.
 */
public final class PointOrder {
    /** A point's place in its square, by the three rows and three columns that it can be in. */
    private static final int[] CLOCKWISE = {0, 1, 2, 7, 8, 3, 6, 5, 4};

    /** Longer than any side of a board. */
    private static final int FAR = 127;

    private final Permutations toBoard;
    private final Mechanics mechanics;

    /** For each symmetry: from the board's numbers to these, and then that symmetry. */
    final Permutations fromBoard;

    PointOrder(Board board, Mechanics onBoard) {
        this.toBoard = Permutations.of(order(board));
        Permutations numbering = toBoard.inverses();
        this.mechanics = onBoard.renumbered(numbering);
        this.fromBoard = numbering.then(mechanics.symmetries());
    }

    /** Sorts the board's points by how far their square is from the middle square, then outer first, then clockwise. */
    private static int[] order(Board board) {
        int left = FAR;
        int right = 0;
        for (int point = 0; point < board.size(); point++) {
            left = Math.min(left, board.file(point));
            right = Math.max(right, board.file(point));
        }
        int top = board.rank(0);
        int bottom = board.rank(board.size() - 1);
        // Distances are in half steps, as the centre may lie between two files or ranks.
        int outermost = Math.max(right - left, top - bottom);
        int[] keys = new int[board.size()];
        for (int point = 0; point < keys.length; point++) {
            int across = 2 * board.file(point) - left - right;
            int down = top + bottom - 2 * board.rank(point);
            int radius = Math.max(Math.abs(across), Math.abs(down));
            int place = CLOCKWISE[3 * Integer.signum(down) + Integer.signum(across) + 4];
            keys[point] = Math.abs(2 * radius - outermost - 2) << 24 | (FAR - radius) << 16 | place << 8 | point;
        }
        Arrays.sort(keys);
        for (int number = 0; number < keys.length; number++) {
            keys[number] &= 255;
        }
        return keys;
    }

    public int fromBoard(int men) {
        return fromBoard.apply(0, men);
    }

    public int toBoard(int men) {
        return toBoard.apply(0, men);
    }

    /** The rules in this numbering. */
    public Mechanics mechanics() {
        return mechanics;
    }

    public Permutations symmetries() {
        return mechanics.symmetries();
    }
}
