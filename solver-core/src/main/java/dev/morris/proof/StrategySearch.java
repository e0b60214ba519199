package dev.morris.proof;

import static dev.morris.bitboard.PackedPosition.black;
import static dev.morris.bitboard.PackedPosition.blackHand;
import static dev.morris.bitboard.PackedPosition.white;
import static dev.morris.bitboard.PackedPosition.whiteHand;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedPosition;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The prover's core: finds a small strategy for one side, greedily and breadth first.
 *
 * <p>A position with the other side to move is <em>covered</em> once an answer leads to it, and every reply there then
 * needs an answer too. So a move into a covered position is preferred, as it adds nothing. Failing that, of the moves
 * that keep the position's value, one is taken that leaves few replies and puts the side's men in a <em>formation</em>
 * in which they have often stood, which makes later lines transpose.
 */
final class StrategySearch {
    /** The answer in each position. */
    record Strategy(LongArrayList keys, List<String> moves) {
        void addTo(Certificate.Builder certificate) {
            certificate.expect(keys.size());
            for (int i = 0; i < keys.size(); i++) {
                certificate.answer(keys.getLong(i), moves.get(i));
            }
        }
    }

    private final Tablebase tablebase;
    private final Mechanics rules;
    private final PositionGraph graph;
    private final Side side;
    private final boolean mustWin;

    /** The positions with this side to move, in the order found. */
    private final LongArrayList faced = new LongArrayList();

    private final LongSet facedSet = new LongOpenHashSet();

    /** Far fewer than those faced, and asked about for every move: a set of their own stays in the processor's cache. */
    private final LongSet covered = new LongOpenHashSet();

    private final Long2IntOpenHashMap usesOfFormation = new Long2IntOpenHashMap();
    private final Map<Integer, String> notations = new HashMap<>();
    private final MoveList placements = new MoveList();

    // Of the position that is being answered.
    private final MoveList moves = new MoveList();
    private final LongArrayList successors = new LongArrayList();

    StrategySearch(Tablebase tablebase, PositionGraph graph, Side side, boolean mustWin) {
        this.tablebase = tablebase;
        this.rules = Mechanics.of(tablebase.variant());
        this.graph = graph;
        this.side = side;
        this.mustWin = mustWin;
    }

    /** It stops once it has more answers than a certificate takes. */
    Strategy from(Position start) {
        Strategy strategy = new Strategy(new LongArrayList(), new ArrayList<>());
        reach(graph.node(start.key()));
        for (int next = 0; next < faced.size() && strategy.keys.size() <= Certificate.MOST_ANSWERS; next++) {
            long key = faced.getLong(next);
            if (rules.moves(key, moves) > 0) {
                int choice = choose(key);
                strategy.keys.add(key);
                strategy.moves.add(notation(key, choice));
                reach(successors.getLong(choice));
            }
        }
        return strategy;
    }

    private void reach(long key) {
        if (PositionGraph.turn(key) == side) {
            if (facedSet.add(key)) {
                faced.add(key);
            }
        } else if (covered.add(key)) {
            usesOfFormation.addTo(formation(key), 1);
            for (long reply : graph.successors(key)) {
                reach(reply);
            }
        }
    }

    /** Returns the answer's index in {@link #moves}. */
    private int choose(long key) {
        successors.clear();
        for (int i = 0; i < moves.size(); i++) {
            long successor = graph.node(PackedPosition.after(key, moves.get(i)));
            successors.add(successor);
            // A covered position is never lost, but a winner must also come nearer to the end.
            if (covered.contains(successor) && (!mustWin || keepsValue(value(key), successor))) {
                return i;
            }
        }
        int[] costs = new int[successors.size()];
        for (int i = 0; i < costs.length; i++) {
            costs[i] = cost(successors.getLong(i));
        }
        // Probing is the slow part, so the cheapest move is probed first.
        Value value = value(key);
        for (int tried = 0; tried < costs.length; tried++) {
            int cheapest = 0;
            for (int i = 1; i < costs.length; i++) {
                cheapest = costs[i] < costs[cheapest] ? i : cheapest;
            }
            if (keepsValue(value, successors.getLong(cheapest))) {
                return cheapest;
            }
            costs[cheapest] = Integer.MAX_VALUE;
        }
        return 0; // The table is wrong, which the checker will show.
    }

    private boolean keepsValue(Value before, long after) {
        return value(after).beforeMove().equals(before);
    }

    /** The replies, less the base 2 logarithm of how often the formation has been used, plus a constant. */
    private int cost(long key) {
        return replies(key) + Integer.numberOfLeadingZeros(usesOfFormation.get(formation(key)));
    }

    /** Once the men are placed, a move counts once whatever it takes, which saves listing the moves. */
    private int replies(long key) {
        if (PackedPosition.moverHand(key) > 0) {
            return rules.moves(key, placements);
        }
        int men = PackedPosition.mover(key);
        int occupied = men | PackedPosition.waiter(key);
        boolean flies = rules.flies(Integer.bitCount(men), 0);
        int replies = 0;
        for (int rest = men; rest != 0; rest &= rest - 1) {
            replies += Integer.bitCount(rules.targets(Integer.numberOfTrailingZeros(rest), occupied, flies));
        }
        return replies;
    }

    private int formation(long key) {
        return graph.leastImage(PackedPosition.waiter(key));
    }

    /** Millions of answers share a few hundred moves, so each is spelt once. */
    private String notation(long key, int choice) {
        return notations.computeIfAbsent(
                moves.get(choice),
                move -> PositionGraph.position(tablebase.variant(), key)
                        .moves()
                        .get(choice)
                        .toString());
    }

    private Value value(long key) {
        return tablebase.probe(white(key), black(key), PositionGraph.turn(key), whiteHand(key), blackHand(key));
    }
}
