package dev.morris.benchmarks;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.bitboard.Permutations;
import dev.morris.index.Index;
import dev.morris.index.PackedValue;
import dev.morris.index.PointOrder;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * The baseline: retrograde analysis as the textbooks give it. It numbers the reachable positions in a hash map, stores
 * the graph of their moves, and walks it back from the endings. It has the real solver's move generator and symmetries,
 * so what the comparison shows is the method.
 *
 * <pre>
 *   key bits 55..52   51..48         47..24   23..0
 *       mover's hand  waiter's hand  mover    waiter
 * </pre>
 */
final class HashMapSolver {
    private static final int NONE = -1;
    private static final int POINTS = (1 << 24) - 1;

    private final PointOrder pointOrder;
    private final Mechanics mechanics;
    private final Permutations symmetries;
    private final Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
    private final LongArrayList keys = new LongArrayList();
    private final IntArrayList openMoves = new IntArrayList();

    // The moves into each position, as linked lists.
    private final IntArrayList lastEdge = new IntArrayList();
    private final IntArrayList earlierEdge = new IntArrayList();
    private final IntArrayList edgeParent = new IntArrayList();

    private final int[] codes;

    HashMapSolver(Variant variant) {
        pointOrder = Index.of(variant).pointOrder();
        mechanics = pointOrder.mechanics();
        symmetries = pointOrder.symmetries();
        number(key(variant.start()));
        MoveList moves = new MoveList();
        for (int parent = 0; parent < keys.size(); parent++) {
            expand(parent, moves);
        }
        codes = new int[keys.size()];
        walkBack();
    }

    /** The {@link PackedValue} of a reachable position. */
    int code(Position position) {
        return codes[numbers.getOrDefault(key(position), NONE)];
    }

    private void expand(int parent, MoveList moves) {
        long key = keys.getLong(parent);
        int mover = (int) (key >>> 24) & POINTS;
        int waiter = (int) key & POINTS;
        int hand = (int) (key >>> 52);
        int waiterHand = (int) (key >>> 48) & 15;
        int count = mechanics.moves(mover, waiter, hand, moves);
        openMoves.add(count);
        for (int i = 0; i < count; i++) {
            int moved = PackedMove.moverAfter(moves.get(i), mover);
            int child = number(key(
                    PackedMove.waiterAfter(moves.get(i), waiter),
                    moved,
                    waiterHand,
                    PackedMove.handAfter(moves.get(i), hand)));
            earlierEdge.add(lastEdge.set(child, edgeParent.size()));
            edgeParent.add(parent);
        }
    }

    private void walkBack() {
        IntArrayFIFOQueue settled = new IntArrayFIFOQueue();
        for (int position = 0; position < codes.length; position++) {
            if (openMoves.getInt(position) == 0) {
                codes[position] = PackedValue.LOST;
                settled.enqueue(position);
            }
        }
        while (!settled.isEmpty()) {
            int child = settled.dequeueInt();
            for (int edge = lastEdge.getInt(child); edge != NONE; edge = earlierEdge.getInt(edge)) {
                int parent = edgeParent.getInt(edge);
                if (codes[parent] == PackedValue.DRAW && (PackedValue.isLoss(codes[child]) || wasLastMove(parent))) {
                    codes[parent] = PackedValue.beforeMove(codes[child]);
                    settled.enqueue(parent);
                }
            }
        }
    }

    private boolean wasLastMove(int position) {
        return openMoves.set(position, openMoves.getInt(position) - 1) == 1;
    }

    private int number(long key) {
        int number = numbers.getOrDefault(key, keys.size());
        if (number == keys.size()) {
            numbers.put(key, number);
            keys.add(key);
            lastEdge.add(NONE);
        }
        return number;
    }

    private long key(Position position) {
        Side turn = position.turn();
        Side other = turn.opponent();
        return key(
                pointOrder.fromBoard(position.men(turn)),
                pointOrder.fromBoard(position.men(other)),
                position.inHand(turn),
                position.inHand(other));
    }

    private long key(int mover, int waiter, int moverHand, int waiterHand) {
        long least = Long.MAX_VALUE;
        for (int symmetry = 0; symmetry < symmetries.count(); symmetry++) {
            least = Math.min(
                    least, (long) symmetries.apply(symmetry, mover) << 24 | symmetries.apply(symmetry, waiter));
        }
        return (long) moverHand << 52 | (long) waiterHand << 48 | least;
    }
}
