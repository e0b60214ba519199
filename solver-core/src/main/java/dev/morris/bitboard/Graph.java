package dev.morris.bitboard;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** A board without its coordinates: which points are neighbours, which make mills, and where a man can hop. */
public final class Graph {
    public static final int MOST_POINTS = 24;
    public static final int MOST_MILLS = Integer.SIZE;
    public static final int MOST_STEPS = Long.SIZE;

    private final int[] neighbours;
    private final int[] mills;

    /** Indexed by {@code from * points + over}. */
    private final int[] landings;

    private Graph(int[] neighbours, int[] mills, int[] landings) {
        this.neighbours = neighbours;
        this.mills = mills;
        this.landings = landings;
    }

    /**
     * Joins points that are numbered from 0.
     *
     * @param tracks runs of points: a man slides between two that follow each other, and hops along three
     * @param mills the points of each mill; one that is given twice counts once
     */
    public static Graph of(int points, int[][] tracks, int[][] mills) {
        Graph graph = new Graph(new int[points], distinctBitboards(mills), new int[points * points]);
        for (int[] track : tracks) {
            for (int i = 1; i < track.length; i++) {
                int over = track[i - 1];
                int to = track[i];
                graph.neighbours[over] |= 1 << to;
                graph.neighbours[to] |= 1 << over;
                if (i >= 2 && track[i - 2] != to) {
                    graph.landings[track[i - 2] * points + over] |= 1 << to;
                    graph.landings[to * points + over] |= 1 << track[i - 2];
                }
            }
        }
        return graph;
    }

    private static int[] distinctBitboards(int[][] sets) {
        Set<Integer> distinct = new LinkedHashSet<>();
        for (int[] set : sets) {
            int bitboard = 0;
            for (int point : set) {
                bitboard |= 1 << point;
            }
            distinct.add(bitboard);
        }
        int[] bitboards = new int[distinct.size()];
        int count = 0;
        for (int bitboard : distinct) {
            bitboards[count++] = bitboard;
        }
        return bitboards;
    }

    public Graph withoutHops() {
        return new Graph(neighbours, mills, new int[landings.length]);
    }

    /** The same graph, with {@code map[point]} as each point's number. A symmetry gives an equal one. */
    Graph renumbered(int[] map) {
        int points = points();
        Graph image = new Graph(new int[points], new int[mills.length], new int[landings.length]);
        for (int from = 0; from < points; from++) {
            image.neighbours[map[from]] = image(map, neighbours[from]);
            for (int rest = neighbours[from]; rest != 0; rest &= rest - 1) {
                int over = Integer.numberOfTrailingZeros(rest);
                image.landings[map[from] * points + map[over]] = image(map, landings(from, over));
            }
        }
        for (int mill = 0; mill < mills.length; mill++) {
            image.mills[mill] = image(map, mills[mill]);
        }
        return image;
    }

    private static int image(int[] map, int points) {
        int image = 0;
        for (int rest = points; rest != 0; rest &= rest - 1) {
            image |= 1 << map[Integer.numberOfTrailingZeros(rest)];
        }
        return image;
    }

    public int points() {
        return neighbours.length;
    }

    public int neighbours(int point) {
        return neighbours[point];
    }

    /** The bitboard of the points where a man lands that hops from one point over a neighbour. */
    public int landings(int from, int over) {
        return landings[from * neighbours.length + over];
    }

    /** A bitboard for each mill. */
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
