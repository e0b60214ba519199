package dev.morris.index;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.Renumbering;
import dev.morris.bitboard.Symmetries;
import dev.morris.rules.Board;
import java.util.Arrays;

/**
 * The board with its points renumbered for the index: square by square, each clockwise from its top left corner. Rows,
 * columns and the solver use these numbers, and a {@link Sector} converts positions at its door.
 *
 * <pre>
 *   0-------1-------2
 *   |   8---9--10   |
 *   7--15      11---3
 *   |  14--13--12   |
 *   6-------5-------4
 * </pre>
 *
 * Next numbers are then neighbours, so cells that lie close together have like values, which compress well. Of three
 * squares the middle one comes first: every symmetry keeps it, so what is close in one sector is close in the next.
 */
public final class Layout {
    /** A point's place in its square, by the three rows and three columns that it can be in. */
    private static final int[] CLOCKWISE = {0, 1, 2, 7, 8, 3, 6, 5, 4};

    private final Renumbering fromBoard;
    private final Renumbering toBoard;
    private final Mechanics mechanics;
    private final Symmetries symmetries;

    Layout(Board board, Mechanics onBoard) {
        this.toBoard = new Renumbering(order(board));
        this.fromBoard = toBoard.inverse();
        this.mechanics = onBoard.renumbered(fromBoard);
        this.symmetries = mechanics.deriveSymmetries();
    }

    /** The board's points, from the square nearest the middle of them all; of two that tie, the outer comes first. */
    private static int[] order(Board board) {
        int centre = board.rank(0) / 2;
        int[] keys = new int[board.size()];
        for (int point = 0; point < keys.length; point++) {
            int across = board.file(point) - centre;
            int down = centre - board.rank(point);
            int radius = Math.max(Math.abs(across), Math.abs(down));
            int place = CLOCKWISE[3 * Integer.signum(down) + Integer.signum(across) + 4];
            keys[point] = Math.abs(2 * radius - centre - 1) << 24 | (centre - radius) << 16 | place << 8 | point;
        }
        Arrays.sort(keys);
        for (int number = 0; number < keys.length; number++) {
            keys[number] &= 255;
        }
        return keys;
    }

    public int fromBoard(int men) {
        return fromBoard.apply(men);
    }

    public int toBoard(int men) {
        return toBoard.apply(men);
    }

    public Mechanics mechanics() {
        return mechanics;
    }

    public Symmetries symmetries() {
        return symmetries;
    }
}
