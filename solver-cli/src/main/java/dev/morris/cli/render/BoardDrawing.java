package dev.morris.cli.render;

import dev.morris.cli.io.Style;
import dev.morris.rules.Board;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Draws any board from its points and neighbours alone.
 *
 * <pre>
 * 3  .---.---.
 *    | \ | / |
 * 2  .---W---.
 *    | / | \ |
 * 1  .---.---.
 *    a   b   c
 * </pre>
 */
public final class BoardDrawing {
    private static final int MARGIN = 3;

    private final Board board;
    private final int overhang;
    private final int step;
    private final int topRank;
    private final String[][] canvas;

    private BoardDrawing(Board board, int labelWidth) {
        this.board = board;
        overhang = labelWidth / 2;
        step = 2 * overhang + 4;
        topRank = board.rank(0);
        canvas = new String[2 * topRank + 2][x(board.size() - 1) + overhang + 1];
        for (String[] row : canvas) {
            Arrays.fill(row, " ");
        }
    }

    /** The men of a position, as W and B. */
    public static String of(Position position) {
        int white = position.men(Side.WHITE);
        int black = position.men(Side.BLACK);
        return of(position.variant().board(), point -> has(white, point) ? "W" : has(black, point) ? "B" : ".");
    }

    /** The board with a label on each point. Labels may be painted, and the board grows to fit the widest. */
    public static String of(Board board, IntFunction<String> label) {
        List<String> labels = IntStream.range(0, board.size()).mapToObj(label).toList();
        BoardDrawing drawing = new BoardDrawing(
                board, labels.stream().mapToInt(Style::width).max().orElse(1));
        for (int point = 0; point < board.size(); point++) {
            for (int later = point + 1; later < board.size(); later++) {
                if (has(board.neighbours(point), later)) {
                    drawing.join(point, later);
                }
            }
            drawing.mark(point, labels.get(point));
        }
        return drawing.text();
    }

    private static boolean has(int bitboard, int point) {
        return (bitboard >> point & 1) != 0;
    }

    private int x(int point) {
        return MARGIN + overhang + step * board.file(point);
    }

    private int y(int point) {
        return 2 * (topRank - board.rank(point));
    }

    private void join(int from, int to) {
        if (y(from) == y(to)) {
            Arrays.fill(canvas[y(from)], x(from), x(to), "-");
        } else if (x(from) == x(to)) {
            for (int y = y(from) + 1; y < y(to); y++) {
                canvas[y][x(from)] = "|";
            }
        } else {
            canvas[(y(from) + y(to)) / 2][(x(from) + x(to)) / 2] = x(from) < x(to) ? "\\" : "/";
        }
    }

    /** Puts a label on a point, and the point's coordinates in the margins. */
    private void mark(int point, String label) {
        int width = Style.width(label);
        int left = x(point) - (width - 1) / 2;
        Arrays.fill(canvas[y(point)], left, left + width, "");
        canvas[y(point)][left] = label;
        canvas[y(point)][0] = board.name(point).substring(1);
        canvas[canvas.length - 1][x(point)] = board.name(point).substring(0, 1);
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (String[] row : canvas) {
            text.append(String.join("", row).stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
