package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Arrays;

/** Counts move sequences, remembering a bounded number of subtrees, as most are reached in many ways. */
final class Perft {
    /** The counts of every game here overflow a {@code long} well before this depth. */
    private static final int DEEPEST = 255;

    /** The map doubles after this many entries, to more than a small heap holds. */
    private static final int MOST_REMEMBERED = 750_000;

    private final Mechanics mechanics;
    private final MoveList[] movesByDepth;
    private final Long2LongOpenHashMap remembered = new Long2LongOpenHashMap();

    private Perft(Mechanics mechanics, int depth) {
        this.mechanics = mechanics;
        this.movesByDepth = new MoveList[depth];
        Arrays.setAll(movesByDepth, unused -> new MoveList());
        remembered.defaultReturnValue(-1);
    }

    static long count(Position position, int depth) {
        if (depth < 0 || depth > DEEPEST) {
            throw new InvalidInputException("the depth is a number from 0 to " + DEEPEST + ", not " + depth);
        }
        Side turn = position.turn();
        Perft perft = new Perft(position.variant().mechanics(), depth);
        try {
            return perft.count(
                    position.mover(),
                    position.waiter(),
                    position.inHand(turn),
                    position.inHand(turn.opponent()),
                    depth);
        } catch (ArithmeticException overflow) {
            throw new InvalidInputException("the count at depth " + depth + " does not fit 63 bits: choose less depth");
        }
    }

    private long count(int mover, int waiter, int moverHand, int waiterHand, int depth) {
        if (depth == 0) {
            return 1;
        }
        MoveList moves = movesByDepth[depth - 1];
        if (depth == 1) {
            return mechanics.moves(mover, waiter, moverHand, moves);
        }
        long key = (long) depth << 56 | (long) (moverHand << 4 | waiterHand) << 48 | (long) mover << 24 | waiter;
        long total = remembered.get(key);
        if (total >= 0) {
            return total;
        }
        total = 0;
        for (int i = mechanics.moves(mover, waiter, moverHand, moves) - 1; i >= 0; i--) {
            int moved = PackedMove.moverAfter(moves.get(i), mover);
            int next = PackedMove.waiterAfter(moves.get(i), waiter);
            total = Math.addExact(
                    total, count(next, moved, waiterHand, PackedMove.handAfter(moves.get(i), moverHand), depth - 1));
        }
        if (remembered.size() == MOST_REMEMBERED) {
            remembered.clear();
        }
        remembered.put(key, total);
        return total;
    }
}
