package dev.morris.play;

import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;

/**
 * Move ordering for one ply of a search: the transposition table's move, captures, blocks, the killer move, and then
 * the rest by the history heuristic.
 */
final class MoveOrder {
    /** Origin and target take ten bits. */
    static final int HISTORY_SIZE = 1 << 10;

    private static final int MOST_HISTORY = (1 << 24) - 1;
    private static final int KILLER = 1 << 24;
    private static final int BLOCK = 1 << 25;
    private static final int CAPTURE = 1 << 26;
    private static final int HASH_MOVE = 1 << 27;

    final MoveList legal = new MoveList();

    /** How often each move has refuted another. The plies of one side share it. */
    private final int[] history;

    /** The moves not yet tried, each with its rank in the high half, so that one comparison orders them. */
    private long[] ranked = new long[0];

    private int left;

    /** The last move without a capture that caused a cutoff at this ply. */
    private int killer;

    MoveOrder(int[] history) {
        this.history = history;
    }

    void rank(int hashMove, int waiterThreats) {
        left = legal.size();
        ranked = ranked.length < left ? new long[2 * left] : ranked;
        for (int i = 0; i < left; i++) {
            int move = legal.get(i);
            int rank = history[historyIndex(move)]
                    | (move == killer ? KILLER : 0)
                    | ((waiterThreats >>> PackedMove.to(move) & 1) != 0 ? BLOCK : 0)
                    | (PackedMove.captures(move) != 0 ? CAPTURE : 0)
                    | (move == hashMove ? HASH_MOVE : 0);
            ranked[i] = (long) rank << 32 | move;
        }
    }

    /** Selects rather than sorts, as the first move is mostly the only one needed. */
    int next() {
        int best = 0;
        for (int i = 1; i < left; i++) {
            best = ranked[i] > ranked[best] ? i : best;
        }
        int move = (int) ranked[best];
        ranked[best] = ranked[--left];
        return move;
    }

    void recordCutoff(int refutation, int depth) {
        if (PackedMove.captures(refutation) == 0) {
            killer = refutation;
            history[historyIndex(refutation)] =
                    Math.min(MOST_HISTORY, history[historyIndex(refutation)] + depth * depth);
        }
    }

    private static int historyIndex(int move) {
        return PackedMove.from(move) << 5 | PackedMove.to(move);
    }
}
