package dev.morris.rules;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.Mills;
import dev.morris.bitboard.Symmetries;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The points, lines and mills that a variant is played on.
 *
 * <p>Points are numbered from 0 in reading order: the top rank first, each rank from the left. A set of points is a
 * <em>bitboard</em>, an {@code int} in which bit {@code i} stands for point {@code i}. A point or symmetry out of range
 * gives an {@link IndexOutOfBoundsException}.
 */
public final class Board {
    private static final int MOST_RANKS = 7;

    private final List<String> names = new ArrayList<>();
    private final int[] neighbours;
    private final int[] mills;
    private final Mills millFinder;

    // Derived on first use. A race derives it twice, and its fields are final.
    private @Nullable Symmetries symmetries;

    /** Takes lines such as {@code a1b1c1} with spaces between: those that are mills, and those that only connect. */
    Board(String millLines, String plainLines) {
        String lines = (millLines + " " + plainLines).strip();
        for (int rank = MOST_RANKS - 1; rank >= 0; rank--) {
            for (int file = 0; file < MOST_RANKS; file++) {
                String name = new String(new char[] {(char) ('a' + file), (char) ('1' + rank)});
                if (lines.contains(name)) {
                    names.add(name);
                }
            }
        }
        neighbours = new int[names.size()];
        mills = new int[millLines.split(" ", -1).length];
        String[] each = lines.split(" ", -1);
        for (int line = 0; line < each.length; line++) {
            int points = connect(each[line]);
            if (line < mills.length) {
                mills[line] = points;
            }
        }
        millFinder = new Mills(mills);
    }

    private int connect(String line) {
        int previous = names.indexOf(line.substring(0, 2));
        int points = 1 << previous;
        for (int at = 2; at < line.length(); at += 2) {
            int point = names.indexOf(line.substring(at, at + 2));
            neighbours[point] |= 1 << previous;
            neighbours[previous] |= 1 << point;
            points |= 1 << point;
            previous = point;
        }
        return points;
    }

    /** {@return the number of points} */
    public int size() {
        return neighbours.length;
    }

    /** {@return the bitboard of every point} */
    public int allPoints() {
        return (1 << size()) - 1;
    }

    /**
     * {@return a point's coordinates, such as "b2"}
     *
     * @param point the point's number
     */
    public String name(int point) {
        return names.get(point);
    }

    /**
     * {@return the number of the point with these coordinates, if the board has one}
     *
     * @param name coordinates in either case, such as "b2"
     */
    public OptionalInt point(String name) {
        for (int point = 0; point < size(); point++) {
            if (name(point).equalsIgnoreCase(name)) {
                return OptionalInt.of(point);
            }
        }
        return OptionalInt.empty();
    }

    /**
     * {@return a point's column, from 0 at the left}
     *
     * @param point the point's number
     */
    public int file(int point) {
        return name(point).charAt(0) - 'a';
    }

    /**
     * {@return a point's row, from 0 at the bottom}
     *
     * @param point the point's number
     */
    public int rank(int point) {
        return name(point).charAt(1) - '1';
    }

    /**
     * {@return the bitboard of the points one step along a line from a point}
     *
     * @param point the point's number
     */
    public int neighbours(int point) {
        return neighbours[point];
    }

    /** {@return a bitboard for each mill, or for each winning line where there are no captures} */
    public List<Integer> mills() {
        List<Integer> list = new ArrayList<>();
        for (int mill : mills) {
            list.add(mill);
        }
        return List.copyOf(list);
    }

    /**
     * {@return the bitboard of those men that stand in a complete mill}
     *
     * @param men the bitboard of one side's men
     */
    public int milled(int men) {
        return millFinder.milled(men);
    }

    /** {@return the number of ways to map the board onto itself, lines onto lines and mills onto mills} */
    public int symmetryCount() {
        return group().count();
    }

    /**
     * {@return the image of a set of points under a symmetry}
     *
     * @param symmetry from 0, the identity, to {@link #symmetryCount()} - 1
     * @param points a bitboard
     */
    public int transform(int symmetry, int points) {
        return group().apply(Objects.checkIndex(symmetry, symmetryCount()), points);
    }

    private Symmetries group() {
        Symmetries group = symmetries;
        if (group == null) {
            group = new Symmetries(neighbours, mills);
            symmetries = group;
        }
        return group;
    }

    Mechanics mechanics(int men, boolean captures, boolean flying, int bannedOpenings) {
        return new Mechanics(neighbours, mills, men, captures, flying, bannedOpenings);
    }

    /** Whether a point is the first of its rank. */
    boolean startsRank(int point) {
        return point == 0 || rank(point) != rank(point - 1);
    }

    @Override
    public String toString() {
        return size() + "-point board";
    }
}
