package dev.morris.cli.render;

import dev.morris.cli.io.Style;
import dev.morris.rules.Board;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Draws any board from its points and neighbours alone. A line that could be misread, as it would touch another point
 * or run into another line, is listed below the board instead, and so is a mill that no line shows.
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
    private static final int WIDEST = 79;
    private static final int TALLEST = 37;
    private static final String BLANK = " ";
    private static final String SLASHES = "/\\X";

    /** One character of a line. */
    private record Stroke(int x, int y, String glyph) {}

    private final Board board;

    /** The columns that the widest label takes on each side of its point. */
    private final int overhang;

    // Each point's column and row on the canvas.
    private final int[] xs;
    private final int[] ys;

    private final String[][] canvas;
    private final List<String> undrawn = new ArrayList<>();

    private BoardDrawing(Board board, int labelWidth, int rowsPerRank) {
        this.board = board;
        overhang = labelWidth / 2;
        int margin = board.name(0).length() + 1 + overhang;
        int[] files = onGrid(board::file);
        int[] ranks = onGrid(point -> -board.rank(point));
        int fitting = (WIDEST - 1 - margin - overhang) / Math.max(1, max(files));
        int columnsPerFile = 2 * overhang + Math.max(3, Math.min(4, fitting));
        xs = new int[board.size()];
        ys = new int[board.size()];
        for (int point = 0; point < board.size(); point++) {
            xs[point] = margin + columnsPerFile * files[point];
            ys[point] = rowsPerRank * ranks[point];
        }
        canvas = new String[max(ys) + 2][max(xs) + overhang + 2];
        for (String[] row : canvas) {
            Arrays.fill(row, BLANK);
        }
        for (int point = 0; point < board.size(); point++) {
            for (int later = point + 1; later < board.size(); later++) {
                if (has(board.neighbours(point), later)) {
                    join(point, later);
                }
            }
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
        int labelWidth = labels.stream().mapToInt(Style::width).max().orElse(1);
        BoardDrawing drawing = new BoardDrawing(board, labelWidth, 2);
        if (!drawing.undrawn.isEmpty() && 2 * max(drawing.ys) < TALLEST) {
            BoardDrawing taller = new BoardDrawing(board, labelWidth, 4);
            drawing = taller.undrawn.size() < drawing.undrawn.size() ? taller : drawing;
        }
        for (int point = 0; point < board.size(); point++) {
            drawing.mark(point, labels.get(point));
        }
        return drawing.text();
    }

    private static boolean has(int bitboard, int point) {
        return (bitboard >> point & 1) != 0;
    }

    private static int max(int[] coordinates) {
        return Arrays.stream(coordinates).max().orElseThrow();
    }

    /** Each point's coordinate, from 0 and on the coarsest grid that keeps straight lines straight. */
    private int[] onGrid(IntUnaryOperator coordinate) {
        int[] all = IntStream.range(0, board.size()).map(coordinate).toArray();
        int first = Arrays.stream(all).min().orElseThrow();
        BigInteger pitch = BigInteger.ZERO;
        for (int each : all) {
            pitch = pitch.gcd(BigInteger.valueOf(each - (long) first));
        }
        for (int point = 0; point < all.length; point++) {
            all[point] = (all[point] - first) / Math.max(1, pitch.intValue());
        }
        return all;
    }

    private void join(int from, int to) {
        List<Stroke> strokes = strokes(from, to);
        // A flatter line would start too far from its point to tell whose it is.
        boolean legible = ys[from] == ys[to] || Math.abs(xs[to] - xs[from]) <= (2 * overhang + 6) * (ys[to] - ys[from]);
        for (Stroke stroke : strokes) {
            legible &= !overlay(stroke).isEmpty() && !touchesAnotherPoint(stroke, from, to) && !joinsASlash(stroke);
        }
        if (!legible) {
            undrawn.add(board.name(from) + "-" + board.name(to));
            return;
        }
        for (Stroke stroke : strokes) {
            canvas[stroke.y][stroke.x] = overlay(stroke);
        }
    }

    /** The characters of the line from a point to a later one, which is to its right or below it. */
    private List<Stroke> strokes(int from, int to) {
        int across = xs[to] - xs[from];
        int down = ys[to] - ys[from];
        int columns = Math.abs(across);
        List<Stroke> strokes = new ArrayList<>();
        if (down == 0) {
            for (int x = xs[from] + 1; x < xs[to]; x++) {
                strokes.add(new Stroke(x, ys[from], "-"));
            }
        } else if (columns <= (overhang + 2) * down) {
            String glyph = across == 0 ? "|" : across > 0 ? "\\" : "/";
            for (int row = 1; row < down; row++) {
                int column = (2 * columns * row + down) / (2 * down);
                strokes.add(new Stroke(xs[from] + Integer.signum(across) * column, ys[from] + row, glyph));
            }
        } else {
            // Too flat for slashes: the line passes through the top, middle and bottom third of each row.
            for (int column = 1; column < columns; column++) {
                int third = (6 * down * column + 3 * columns) / (2 * columns);
                boolean betweenRows = (2 * down * column + columns) % (2 * columns) == 0;
                if (third >= 3 && third < 3 * down && !betweenRows) {
                    String glyph = String.valueOf("'-_".charAt(third % 3));
                    strokes.add(new Stroke(xs[from] + Integer.signum(across) * column, ys[from] + third / 3, glyph));
                }
            }
        }
        return strokes;
    }

    /** What a stroke makes of the character that is there: itself, a crossing, or nothing that can be read. */
    private String overlay(Stroke stroke) {
        String there = canvas[stroke.y][stroke.x];
        return switch (there + stroke.glyph) {
            case "/\\", "\\/" -> "X";
            case "-|", "|-" -> "+";
            default -> there.equals(BLANK) ? stroke.glyph : "";
        };
    }

    /** Slashes side by side cannot be told apart. */
    private boolean joinsASlash(Stroke stroke) {
        String[] row = canvas[stroke.y];
        return SLASHES.contains(stroke.glyph)
                && (SLASHES.contains(row[stroke.x - 1]) || SLASHES.contains(row[stroke.x + 1]));
    }

    private boolean touchesAnotherPoint(Stroke stroke, int from, int to) {
        for (int point = 0; point < board.size(); point++) {
            boolean near = Math.abs(stroke.x - xs[point]) <= overhang + 1 && Math.abs(stroke.y - ys[point]) <= 1;
            if (near && point != from && point != to) {
                return true;
            }
        }
        return false;
    }

    /** Puts a label on a point, and the point's coordinates in the margins. */
    private void mark(int point, String label) {
        write(ys[point], xs[point] - (Style.width(label) - 1) / 2, label);
        String name = board.name(point);
        write(ys[point], board.name(0).length() - name.length(), name.substring(1));
        write(canvas.length - 1, xs[point], name.substring(0, 1));
    }

    private void write(int y, int left, String text) {
        Arrays.fill(canvas[y], left, left + Style.width(text), "");
        canvas[y][left] = text;
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (String[] row : canvas) {
            text.append(String.join("", row).stripTrailing()).append('\n');
        }
        List<String> unseenMills = new ArrayList<>();
        for (int mill : board.mills()) {
            if (!isConnected(mill)) {
                unseenMills.add(
                        String.join("+", pointsOf(mill).mapToObj(board::name).toList()));
            }
        }
        return text + footnote("Also joined:", undrawn) + footnote("Also mills:", unseenMills);
    }

    private boolean isConnected(int points) {
        int reached = Integer.lowestOneBit(points);
        for (int before = 0; reached != before; ) {
            before = reached;
            for (int point = 0; point < board.size(); point++) {
                reached |= has(before, point) ? board.neighbours(point) & points : 0;
            }
        }
        return reached == points;
    }

    private IntStream pointsOf(int bitboard) {
        return IntStream.range(0, board.size()).filter(point -> has(bitboard, point));
    }

    private static String footnote(String heading, List<String> items) {
        List<String> phrases = new ArrayList<>(items);
        phrases.add(0, heading);
        return items.isEmpty() ? "" : Words.wrap(phrases) + "\n";
    }
}
