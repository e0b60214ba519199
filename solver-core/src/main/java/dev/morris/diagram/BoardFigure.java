package dev.morris.diagram;

import dev.morris.rules.Board;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Value;
import java.util.IntSummaryStatistics;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A board with its coordinates and men, scaled so that its two nearest points leave room for a label on each. */
final class BoardFigure {
    // In pixels.
    private static final int LEAST_SPACING = 66;
    private static final int LEAST_UNIT = 22;
    private static final int MAN_RADIUS = 17;
    private static final int MARGIN = 58;
    private static final int COORDINATES = 42;
    private static final int LABEL_WIDTH = 54;
    private static final int LABEL_HEIGHT = 24;

    private static final String THIN = "stroke-width='1.0'";
    private static final String THICK = "stroke-width='2.4'";
    private static final String DOTTED = THICK + " stroke-linecap='round' stroke-dasharray='0.1 6'";

    private final Svg svg;
    private final Board board;
    private final IntSummaryStatistics files;
    private final IntSummaryStatistics ranks;

    /** The pixels from one file or rank to the next. */
    private final int unit;

    private final int left;
    private final int top;

    /** Centres the board in a picture that is at least so wide. */
    BoardFigure(Svg svg, Board board, int leastWidth, int top) {
        this.svg = svg;
        this.board = board;
        this.files = points().map(board::file).summaryStatistics();
        this.ranks = points().map(board::rank).summaryStatistics();
        double nearest = Double.MAX_VALUE;
        for (int a = 0; a < board.size(); a++) {
            for (int b = 0; b < a; b++) {
                nearest = Math.min(nearest, Math.hypot(board.file(a) - board.file(b), board.rank(a) - board.rank(b)));
            }
        }
        int longestSide = Math.max(files.getMax() - files.getMin(), ranks.getMax() - ranks.getMin());
        int fillingWidth = (leastWidth - 2 * MARGIN) / longestSide;
        this.unit = Math.max(Math.max(LEAST_UNIT, fillingWidth), (int) Math.ceil(LEAST_SPACING / nearest));
        this.left = Math.max(MARGIN, (leastWidth - unit * (files.getMax() - files.getMin())) / 2);
        this.top = top + MAN_RADIUS + 8;
    }

    int width() {
        return 2 * left + unit * (files.getMax() - files.getMin());
    }

    int bottom() {
        return y(board.size() - 1) + COORDINATES;
    }

    void draw(Position position) {
        drawCoordinates();
        for (int mill : board.mills()) {
            drawIfNotSlidAlong(mill);
        }
        for (int from = 0; from < board.size(); from++) {
            for (int to = 0; to < from; to++) {
                int step = 1 << from | 1 << to;
                if ((board.neighbours(from) & step) != 0) {
                    boolean inMill = board.mills().stream().anyMatch(mill -> (mill & step) == step);
                    drawLine(from, to, inMill ? THICK : THIN);
                }
            }
        }
        for (int point = 0; point < board.size(); point++) {
            drawPoint(position, point);
        }
    }

    /** A win is white on black, a draw is boxed, and a loss has a broken box. */
    void label(int point, Value value, String text) {
        boolean win = value.outcome() == Outcome.WIN;
        String dashes = value.outcome() == Outcome.LOSS ? "2 2" : "none";
        int x = x(point) - LABEL_WIDTH / 2;
        int y = y(point) - LABEL_HEIGHT / 2;
        svg.add("rect x='%s' y='%s' width='%s' height='%s' rx='3' fill='%s' stroke='black' stroke-dasharray='%s'"
                .formatted(x, y, LABEL_WIDTH, LABEL_HEIGHT, win ? "black" : "white", dashes));
        svg.text(
                text,
                x(point),
                y(point),
                text.length() > 7 ? 11 : 13,
                Svg.CENTRED + (win ? " fill='white'" : " fill='black'"));
    }

    private void drawCoordinates() {
        firstOfEach(board::file)
                .forEach(point -> svg.text(board.name(point).substring(0, 1), x(point), bottom() - 6, 14, Svg.CENTRED));
        firstOfEach(board::rank)
                .forEach(point ->
                        svg.text(board.name(point).substring(1), left - COORDINATES, y(point), 14, Svg.CENTRED));
    }

    private IntStream firstOfEach(IntUnaryOperator coordinate) {
        return points().filter(point -> IntStream.range(0, point)
                .noneMatch(earlier -> coordinate.applyAsInt(earlier) == coordinate.applyAsInt(point)));
    }

    /** A mill whose points no steps join is dotted. */
    private void drawIfNotSlidAlong(int mill) {
        int[] members = points().filter(point -> (mill >> point & 1) != 0).toArray();
        int joined = Integer.lowestOneBit(mill);
        for (int round = 1; round < members.length; round++) {
            for (int point : members) {
                joined |= (joined >> point & 1) != 0 ? board.neighbours(point) & mill : 0;
            }
        }
        for (int i = 1; joined != mill && i < members.length; i++) {
            drawLine(members[i - 1], members[i], DOTTED);
        }
    }

    private void drawLine(int from, int to, String style) {
        svg.add("path d='%s' fill='none' stroke='black' %s".formatted(path(from, to), style));
    }

    private void drawPoint(Position position, int point) {
        Variant variant = position.variant();
        boolean white = (position.men(Side.WHITE) >> point & 1) != 0;
        boolean opening = (position.men(Side.WHITE) | position.men(Side.BLACK)) == 0;
        int banned = variant.bannedPlacements() | (opening ? variant.bannedOpenings() : 0);
        String circle = "circle cx='%s' cy='%s' ".formatted(x(point), y(point));
        if (white || (position.men(Side.BLACK) >> point & 1) != 0) {
            svg.add(circle
                    + "r='%s' fill='%s' stroke='black' stroke-width='2'"
                            .formatted(MAN_RADIUS, white ? "white" : "black"));
        } else if ((banned >> point & 1) != 0) {
            svg.add(circle + "r='11' fill='white'");
            svg.add("path d='M%s %sl10 10m0 -10l-10 10' stroke='black' stroke-width='2'"
                    .formatted(x(point) - 5, y(point) - 5));
        } else {
            svg.add(circle + "r='4.5'");
        }
    }

    /** Straight, unless it would seem to pass through another point; then it bows away from that point. */
    private String path(int from, int to) {
        double dx = x(to) - x(from);
        double dy = y(to) - y(from);
        double length = Math.hypot(dx, dy);
        String start = "M" + x(from) + " " + y(from);
        String end = x(to) + " " + y(to);
        for (int other = 0; other < board.size(); other++) {
            double along = ((x(other) - x(from)) * dx + (y(other) - y(from)) * dy) / length;
            double aside = ((y(other) - y(from)) * dx - (x(other) - x(from)) * dy) / length;
            if (other != from && other != to && along > 0 && along < length && Math.abs(aside) < MAN_RADIUS / 2.0) {
                double bow = (aside > 0 ? -3 : 3) * MAN_RADIUS / length;
                return start + "Q" + Math.round(x(from) + dx / 2 - bow * dy) + " "
                        + Math.round(y(from) + dy / 2 + bow * dx) + " " + end;
            }
        }
        return start + "L" + end;
    }

    private IntStream points() {
        return IntStream.range(0, board.size());
    }

    private int x(int point) {
        return left + unit * (board.file(point) - files.getMin());
    }

    private int y(int point) {
        return top + unit * (ranks.getMax() - board.rank(point));
    }
}
