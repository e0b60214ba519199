package dev.morris.tablebase;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedPosition;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.rules.Game;
import dev.morris.rules.Result;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the exact value, under a quiet limit, of a position that the table calls won or lost.
 *
 * <p>The limit can only lengthen a win or make it a draw. So the winner need try only moves that win by the table, the
 * table's distance is a lower bound, and it is exact wherever it fits the quiet plies that are left. Best play soon
 * captures or places, which gives all the plies back, so the search seldom goes far. It deepens like IDA*, over a graph
 * in which each position is looked up once.
 */
final class QuietSearch {
    /** The work after which a move is unrated. A step in the graph counts 1, and so does reading a small table. */
    static final long BUDGET = 5_000_000;

    private static final int LARGE_TABLE_READ = 50;
    private static final int NEVER = Integer.MAX_VALUE / 2;

    private static final class Node {
        final long position;

        /** By the table. It is even if the mover loses. */
        int plies;

        /** The winner's winning moves, quickest first, or all of the loser's, longest first. */
        Node @Nullable [] next;

        /** By the quiet plies left, what is known of the distance. More plies never lengthen it. */
        int[] atLeast = {};

        int[] atMost = {};

        Node(long position) {
            this.position = position;
        }
    }

    private final ValueSource values;
    private final Game game;
    private final int limit;
    private final Long2ObjectMap<Node> nodes = new Long2ObjectOpenHashMap<>();

    /** By sector, and then by whether its mover wins. */
    private final Map<Integer, Integer> longestAfterExits = new HashMap<>();

    private long workLeft;

    QuietSearch(ValueSource values, Game game, long budget) {
        this.values = values;
        this.game = game;
        this.workLeft = budget;
        this.limit = game.start().variant().quietPlyLimit().orElseThrow();
    }

    /** The game's value, or empty if it takes too much work. */
    Optional<Value> value() {
        Node root = new Node(game.position().key());
        root.plies = PackedValue.plies(values.code(root.position));
        int quietLeft = game.pliesLeft(Result.Reason.QUIET_LIMIT).orElseThrow();
        int longest = game.pliesLeft(Result.Reason.MOVE_LIMIT).orElse(NEVER - 1);
        for (int slack = 0; ; slack = 4 * slack + 2) {
            int bound = Math.min(longest, root.plies + slack);
            int plies = distance(root, quietLeft, bound);
            if (workLeft < 0) {
                return Optional.empty();
            }
            if (plies <= bound || plies > longest) {
                return Optional.of(plies <= bound ? Value.ofCode(PackedValue.ofPlies(plies)) : Value.DRAW);
            }
        }
    }

    /** The exact distance if it is within the bound, and otherwise a lower bound that is past it. */
    private int distance(Node node, int quietLeft, int bound) {
        if (node.plies <= quietLeft) {
            return node.plies;
        }
        if (quietLeft == 0 || --workLeft < 0 || node.plies - quietLeft > longestAfterExit(node)) {
            return NEVER;
        }
        if (node.plies > bound) {
            return node.plies;
        }
        if (node.atLeast.length == 0) {
            node.atLeast = new int[Math.min(node.plies, limit + 1)];
            node.atMost = new int[node.atLeast.length];
            Arrays.fill(node.atLeast, node.plies);
            Arrays.fill(node.atMost, NEVER);
        }
        int least = node.atLeast[quietLeft];
        if (least > bound || least == node.atMost[quietLeft]) {
            return least;
        }
        int plies =
                node.plies % 2 == 1 ? quickest(node, quietLeft, least, bound) : longest(node, quietLeft, least, bound);
        for (int left = 0; left <= quietLeft; left++) {
            node.atLeast[left] = Math.max(node.atLeast[left], plies);
        }
        for (int left = quietLeft; plies <= bound && left < node.atMost.length; left++) {
            node.atMost[left] = Math.min(node.atMost[left], plies);
        }
        return plies;
    }

    /**
     * The longest that a game can still take after its next capture or placement. The loser can keep the distance from
     * falling by more than one a ply, so no such move comes until the distance is down to this.
     */
    private int longestAfterExit(Node node) {
        Sector sector = Objects.requireNonNull(values.index.sector(PackedPosition.material(node.position)));
        if (!sector.isSliding()) {
            return NEVER;
        }
        boolean wins = node.plies % 2 == 1;
        return longestAfterExits.computeIfAbsent(
                2 * sector.id() + (wins ? 1 : 0),
                unused -> Math.max(longestAfterExit(sector, wins), longestAfterExit(sector.after(Action.MOVE), !wins)));
    }

    private int longestAfterExit(Sector sector, boolean moverWins) {
        int longest = PackedValue.LOST;
        for (Sector next : sector.successors()) {
            if (!next.equals(sector.after(Action.MOVE))) {
                OutcomeCounts counts = values.outcomeCounts(next);
                longest = Math.max(longest, moverWins ? counts.longestLoss() : counts.longestWin());
            }
        }
        return longest < PackedValue.LONG_LOSS ? PackedValue.plies(longest) : NEVER;
    }

    private int quickest(Node node, int quietLeft, int least, int bound) {
        int best = NEVER;
        for (Node next : successors(node)) {
            if (best <= least || best <= next.plies + 1) {
                break;
            }
            best = Math.min(best, via(node, next, quietLeft, Math.min(bound, best - 1)));
        }
        return best;
    }

    private int longest(Node node, int quietLeft, int least, int bound) {
        int worst = least;
        for (Node next : successors(node)) {
            worst = worst > bound ? worst : Math.max(worst, via(node, next, quietLeft, bound));
        }
        return worst;
    }

    private int via(Node node, Node next, int quietLeft, int bound) {
        boolean isQuiet = PackedPosition.stock(next.position) == PackedPosition.stock(node.position);
        return Math.min(NEVER, 1 + distance(next, isQuiet ? quietLeft - 1 : limit, bound - 1));
    }

    /** Only losses are read, as a table has to work each win out from them anyway. */
    private Node[] successors(Node node) {
        Node[] known = node.next;
        if (known != null) {
            return known;
        }
        boolean loses = node.plies % 2 == 0;
        MoveList moves = new MoveList();
        List<Node> found = new ArrayList<>();
        for (int i = values.index.mechanics().moves(node.position, moves) - 1; i >= 0; i--) {
            Node next = new Node(PackedPosition.after(node.position, moves.get(i)));
            Node seen = nodes.get(next.position);
            if (seen == null && rate(next, loses)) {
                nodes.put(next.position, next);
                found.add(next);
            } else if (seen != null && seen.plies % 2 != node.plies % 2) {
                found.add(seen);
            }
        }
        found.sort(Comparator.comparingInt(next -> loses ? -next.plies : next.plies));
        known = found.toArray(new Node[0]);
        node.next = known;
        return known;
    }

    /** Gives a node its distance, if it is known to be won or proves to be lost. */
    private boolean rate(Node node, boolean isWon) {
        if (isWon) {
            node.plies = 1; // Any odd number, until its moves are known.
            node.plies = successors(node)[0].plies + 1;
            return true;
        }
        workLeft -= values.index.isLarge() ? LARGE_TABLE_READ : 1;
        int code = values.loss(node.position);
        node.plies = PackedValue.plies(code);
        return PackedValue.isLoss(code);
    }
}
