package dev.morris.bitboard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Finds a group of symmetries of a board: permutations that keep its neighbours, mills, hops and marked points.
 *
 * <p>A star has millions of them, and the index uses at most {@link #MOST_SYMMETRIES}. Any subgroup gives the right
 * values, so the search has a budget, and a large group is cut down to one that fits. Tables are indexed by the group
 * that is found, so a change in the choice would make stored ones unreadable.
 */
public final class SymmetrySearch {
    public static final int MOST_SYMMETRIES = 16;

    private static final int MOST_FOUND = 512;
    private static final int MOST_TRIES = 200_000;

    private final Graph graph;
    private final int points;
    private final int[] mills;

    /**
     * For each pair of points, an invariant that prunes the search: their shared mills, their hops and whether they are
     * neighbours, packed in an int. A point paired with itself adds its degree and the marked sets that it is in.
     */
    private final int[][] invariants;

    private final List<int[]> found = new ArrayList<>();
    private int tries;

    private SymmetrySearch(Graph graph, int[] markedSets) {
        this.graph = graph;
        this.points = graph.points();
        this.mills = graph.mills();
        this.invariants = new int[points][points];
        for (int a = 0; a < points; a++) {
            for (int b = 0; b < points; b++) {
                invariants[a][b] = invariant(a, b);
            }
            invariants[a][a] = invariants[a][a] << 5 | Integer.bitCount(graph.neighbours(a));
            for (int marked : markedSets) {
                invariants[a][a] = invariants[a][a] << 1 | (marked >>> a & 1);
            }
        }
    }

    /** The group in lexicographic order, and so with the identity first. Each marked set is mapped onto itself. */
    public static Permutations group(Graph graph, int... markedSets) {
        SymmetrySearch search = new SymmetrySearch(graph, markedSets);
        search.extend(new int[graph.points()], 0, 0);
        boolean whole = search.tries <= MOST_TRIES && search.found.size() <= MOST_SYMMETRIES;
        return new Permutations(whole ? search.found : subgroup(search.found));
    }

    private int invariant(int a, int b) {
        int pair = 1 << a | 1 << b;
        int shared = 0;
        for (int mill : mills) {
            shared += (mill & pair) == pair ? Integer.bitCount(mill) : 0;
        }
        return shared << 6 | Integer.bitCount(graph.landings(a, b)) << 1 | (graph.neighbours(a) >>> b & 1);
    }

    /** Tries each unused image for the next point, by backtracking. */
    private void extend(int[] map, int point, int used) {
        if (point == points) {
            if (graph.renumbered(map).equals(graph)) {
                found.add(map.clone());
            }
            return;
        }
        for (int rest = ((1 << points) - 1) & ~used; rest != 0 && found.size() < MOST_FOUND; rest &= rest - 1) {
            map[point] = Integer.numberOfTrailingZeros(rest);
            if (keepsInvariants(map, point) && ++tries <= MOST_TRIES) {
                extend(map, point + 1, used | (rest & -rest));
            }
        }
    }

    private boolean keepsInvariants(int[] map, int point) {
        int[] before = invariants[point];
        int[] after = invariants[map[point]];
        for (int other = point; other >= 0; other--) {
            if (before[other] != after[map[other]]) {
                return false;
            }
        }
        return true;
    }

    /** Adds generators while the group stays small enough, first those that move most points, which merge most positions. */
    private static List<int[]> subgroup(List<int[]> symmetries) {
        List<int[]> group = List.of(symmetries.get(0));
        List<int[]> candidates = new ArrayList<>(symmetries);
        candidates.sort(Comparator.comparingInt(SymmetrySearch::fixedPoints));
        for (int[] candidate : candidates) {
            List<int[]> larger = closure(group, candidate);
            group = larger.size() <= MOST_SYMMETRIES ? larger : group;
        }
        return group;
    }

    private static int fixedPoints(int[] map) {
        int fixed = 0;
        for (int point = 0; point < map.length; point++) {
            fixed += map[point] == point ? 1 : 0;
        }
        return fixed;
    }

    /** The group that these generate, or enough of it to show that it is too large. */
    private static List<int[]> closure(List<int[]> group, int[] added) {
        SortedSet<int[]> members = new TreeSet<>(Arrays::compare);
        members.addAll(group);
        Deque<int[]> pending = new ArrayDeque<>();
        pending.add(added);
        while (!pending.isEmpty() && members.size() <= MOST_SYMMETRIES) {
            int[] next = pending.remove();
            if (members.add(next)) {
                for (int[] member : members) {
                    pending.add(Permutations.product(member, next));
                    pending.add(Permutations.product(next, member));
                }
            }
        }
        return new ArrayList<>(members);
    }
}
