package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Graph;
import dev.morris.bitboard.Mills;
import dev.morris.bitboard.Permutations;
import dev.morris.bitboard.SymmetrySearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The points, lines and mills that a variant is played on. Two boards are equal if they have the same points, steps,
 * mills and hops, however these were written.
 *
 * <p>Points are numbered from 0 in reading order: the top rank first, each rank from the left. A set of points is a
 * <em>bitboard</em>, an {@code int} in which bit {@code i} stands for point {@code i}. A point or symmetry out of range
 * gives an {@link IndexOutOfBoundsException}.
 */
public final class Board {
    // The runs of coordinates, as they were written.
    final List<List<Integer>> lines;
    final List<List<Integer>> paths;
    final List<List<Integer>> otherMills;

    final Graph graph;

    private final List<Integer> coordinates;
    private final List<String> names = new ArrayList<>();

    // Each is derived on first use. A race derives it twice, and its fields are final.
    private @Nullable Mills millFinder;
    private @Nullable Permutations symmetries;

    private Board(List<List<Integer>> lines, List<List<Integer>> paths, List<List<Integer>> otherMills) {
        this.lines = lines;
        this.paths = paths;
        this.otherMills = otherMills;
        Set<Integer> named = new TreeSet<>();
        for (List<Integer> run : joined(lines, joined(paths, otherMills))) {
            named.addAll(run);
        }
        if (named.isEmpty()) {
            throw RuleKey.LINES.refusal("there is no board; give lines, paths or mills, or based-on");
        }
        checkLimit("lines, paths and mills", named.size(), "points", Graph.MOST_POINTS);
        this.coordinates = new ArrayList<>(named);
        for (int coordinate : coordinates) {
            names.add(Coordinates.name(coordinate));
        }
        this.graph = Graph.of(size(), numbered(joined(lines, paths)), numbered(joined(lines, otherMills)));
        checkLimit("lines and mills", graph.mills().length, "mills", Graph.MOST_MILLS);
        checkLimit("lines and paths", graph.steps(), "steps between neighbours", Graph.MOST_STEPS);
    }

    /**
     * Makes a board of up to 24 points, 32 mills and 64 steps between neighbours. Each argument is written as in a
     * rules file, such as {@code "a1 b1 c1, a1 a2 a3"}, and may be empty. A point is a file from a to w and a rank from
     * 1 to 19.
     *
     * @param lines runs of 2 to 4 points that men slide along, and that are mills
     * @param paths runs that men slide along, but that are no mills
     * @param mills sets of 2 to 4 points that are mills, but that nobody slides along
     * @return the board
     * @throws InvalidInputException if a text is malformed or the board is past a limit
     */
    public static Board of(String lines, String paths, String mills) {
        return new Board(
                Coordinates.parseRuns(RuleKey.LINES, lines),
                Coordinates.parseRuns(RuleKey.PATHS, paths),
                Coordinates.parseRuns(RuleKey.MILLS, mills));
    }

    private static void checkLimit(String keys, int count, String things, int most) {
        if (count > most) {
            throw new InvalidInputException(
                    keys + ": the board has " + count + " " + things + ", and the limit is " + most);
        }
    }

    private static List<List<Integer>> joined(List<List<Integer>> first, List<List<Integer>> second) {
        List<List<Integer>> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    /** The runs with point numbers in place of coordinates. */
    private int[][] numbered(List<List<Integer>> runs) {
        int[][] points = new int[runs.size()][];
        for (int run = 0; run < points.length; run++) {
            points[run] = new int[runs.get(run).size()];
            for (int i = 0; i < points[run].length; i++) {
                points[run][i] = coordinates.indexOf(runs.get(run).get(i));
            }
        }
        return points;
    }

    /** The bitboard of the coordinates that a key names. */
    int bitboard(RuleKey key, Set<Integer> named) {
        int points = 0;
        for (Integer coordinate : named) {
            if (!coordinates.contains(coordinate)) {
                throw key.refusal(Coordinates.name(coordinate) + " is not a point of the " + this);
            }
            points |= 1 << coordinates.indexOf(coordinate);
        }
        return points;
    }

    /** The names of a bitboard's points, with spaces between. */
    String names(int points) {
        StringJoiner text = new StringJoiner(" ");
        for (int rest = points; rest != 0; rest &= rest - 1) {
            text.add(name(Integer.numberOfTrailingZeros(rest)));
        }
        return text.toString();
    }

    /** {@return the number of points} */
    public int size() {
        return names.size();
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
     * {@return a point's column, from 0 for file a}
     *
     * @param point the point's number
     */
    public int file(int point) {
        return Coordinates.file(coordinates.get(point));
    }

    /**
     * {@return a point's row, from 0 for rank 1}
     *
     * @param point the point's number
     */
    public int rank(int point) {
        return Coordinates.rank(coordinates.get(point));
    }

    /**
     * {@return the bitboard of the points one step along a line from a point}
     *
     * @param point the point's number
     */
    public int neighbours(int point) {
        return graph.neighbours(point);
    }

    /** {@return a bitboard for each mill, or for each winning line where there are no captures} */
    public List<Integer> mills() {
        List<Integer> list = new ArrayList<>();
        for (int mill : graph.mills()) {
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
        Mills finder = millFinder;
        if (finder == null) {
            finder = new Mills(graph.mills());
            millFinder = finder;
        }
        return finder.milled(men);
    }

    /**
     * {@return the number of ways to map the board onto itself, lines onto lines and mills onto mills} Of a board with
     * more than 16, a subgroup is taken. A variant's bans and hops may leave fewer: see {@link
     * Variant#symmetryCount()}.
     */
    public int symmetryCount() {
        return symmetries().count();
    }

    /**
     * {@return the image of a set of points under a symmetry}
     *
     * @param symmetry from 0, the identity, to {@link #symmetryCount()} - 1
     * @param points a bitboard
     */
    public int transform(int symmetry, int points) {
        return symmetries().apply(Objects.checkIndex(symmetry, symmetryCount()), points);
    }

    private Permutations symmetries() {
        Permutations group = symmetries;
        if (group == null) {
            group = SymmetrySearch.group(graph.withoutHops());
            symmetries = group;
        }
        return group;
    }

    /** Whether the other board's points have the same coordinates, so that a move reads the same on both. */
    @SuppressWarnings("ReferenceEquality") // Only a shortcut.
    boolean hasPointsOf(Board other) {
        return this == other || coordinates.equals(other.coordinates);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board && hasPointsOf(board) && graph.equals(board.graph);
    }

    @Override
    public int hashCode() {
        return 31 * coordinates.hashCode() + graph.hashCode();
    }

    @Override
    public String toString() {
        return size() + "-point board";
    }
}
