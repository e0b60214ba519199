package dev.morris.bitboard;

import java.util.Arrays;

/** A board without its coordinates: which points are neighbours, which make mills, and where a man can hop. */
public final class Graph {
    public static final int MOST_POINTS = 24;
    public static final int MOST_MILLS = Integer.SIZE;
    public static final int MOST_STEPS = Long.SIZE;

    private final int[] neighbours;
    private final int[] mills;

    /** At {@code from * points + over}: where a man lands that hops from one point over another. */
    private final int[] landings;

    /** Keeps the arrays. */
    public Graph(int[] neighbours, int[] mills, int[] landings) {
        this.neighbours = neighbours;
        this.mills = mills;
        this.landings = landings;
    }

    public Graph withoutHops() {
        return new Graph(neighbours, mills, new int[landings.length]);
    }

    /** The same graph, with the numbers that one of the permutations gives its points. */
    Graph renumbered(Permutations permutations, int which) {
        int points = points();
        Graph image = new Graph(new int[points], new int[mills.length], new int[landings.length]);
        for (int from = 0; from < points; from++) {
            int to = permutations.image(which, from);
            image.neighbours[to] = permutations.apply(which, neighbours[from]);
            for (int rest = neighbours[from]; rest != 0; rest &= rest - 1) {
                int over = Integer.numberOfTrailingZeros(rest);
                image.landings[to * points + permutations.image(which, over)] =
                        permutations.apply(which, landings(from, over));
            }
        }
        for (int mill = 0; mill < mills.length; mill++) {
            image.mills[mill] = permutations.apply(which, mills[mill]);
        }
        return image;
    }

    public int points() {
        return neighbours.length;
    }

    public int neighbours(int point) {
        return neighbours[point];
    }

    public int landings(int from, int over) {
        return landings[from * neighbours.length + over];
    }

    public int[] mills() {
        return mills.clone();
    }

    /** The number of pairs of neighbours. */
    public int steps() {
        int ends = 0;
        for (int around : neighbours) {
            ends += Integer.bitCount(around);
        }
        return ends / 2;
    }

    private int[] sortedMills() {
        int[] sorted = mills();
        Arrays.sort(sorted);
        return sorted;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Graph graph
                && Arrays.equals(neighbours, graph.neighbours)
                && Arrays.equals(landings, graph.landings)
                && Arrays.equals(sortedMills(), graph.sortedMills());
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(neighbours) + Arrays.hashCode(sortedMills());
    }
}
