package dev.morris.benchmarks;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedPosition;
import dev.morris.index.PackedValue;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * The baseline: retrograde analysis as the textbooks give it. It numbers the reachable positions in a hash map, stores
 * the graph of their moves, and walks it back from the endings. It has the real solver's move generator and symmetries,
 * so what the comparison shows is the method.
 */
final class HashMapSolver {
    private static final int NONE = -1;

    private final Mechanics mechanics;
    private final Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
    private final LongArrayList keys = new LongArrayList();
    private final IntArrayList openMoves = new IntArrayList();

    // The moves into each position, as linked lists.
    private final IntArrayList lastEdge = new IntArrayList();
    private final IntArrayList earlierEdge = new IntArrayList();
    private final IntArrayList edgeParent = new IntArrayList();

    private final int[] codes;

    HashMapSolver(Variant variant) {
        mechanics = Mechanics.of(variant);
        number(key(variant.start().key()));
        MoveList moves = new MoveList();
        for (int parent = 0; parent < keys.size(); parent++) {
            expand(parent, moves);
        }
        codes = new int[keys.size()];
        walkBack();
    }

    /** The {@link PackedValue} of a reachable position. */
    int code(Position position) {
        return codes[numbers.getOrDefault(key(position.key()), NONE)];
    }

    private void expand(int parent, MoveList moves) {
        long key = keys.getLong(parent);
        int count = mechanics.moves(key, moves);
        openMoves.add(count);
        for (int i = 0; i < count; i++) {
            int child = number(key(PackedPosition.after(key, moves.get(i))));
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

    /** Mirror images share a key, and so do the two colours. */
    private long key(long position) {
        long whiteToMove = PackedPosition.of(
                PackedPosition.mover(position),
                PackedPosition.waiter(position),
                /* blackMoves= */ false,
                PackedPosition.moverHand(position),
                PackedPosition.waiterHand(position));
        return PackedPosition.canonical(whiteToMove, mechanics.symmetries());
    }
}
