package dev.morris.play;

import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;

/** The moves of one ply of a search, handed out likeliest first: the last best, captures, blocks, then by history. */
final class MoveOrder {
    /** Origin and target take ten bits. */
    static final int HISTORY_SIZE = 1 << 10;

    private static final int MOST_HISTORY = (1 << 24) - 1;
    private static final int KILLER = 1 << 24;
    private static final int BLOCK = 1 << 25;
    private static final int CAPTURE = 1 << 26;
    private static final int LAST_BEST = 1 << 27;

    final MoveList legal = new MoveList();

    /** How often each move has refuted another. The plies of one side share it. */
    private final int[] history;

    /** Each move below its rank, so that one comparison orders them. */
    private long[] ranked = new long[0];

    private int left;
    private int killer;

    MoveOrder(int[] history) {
        this.history = history;
    }

    void rank(int lastBest, int waiterGaps) {
        left = legal.size();
        ranked = ranked.length < left ? new long[2 * left] : ranked;
        for (int i = 0; i < left; i++) {
            int move = legal.get(i);
            int rank = history[path(move)]
                    | (move == killer ? KILLER : 0)
                    | ((waiterGaps >>> PackedMove.to(move) & 1) != 0 ? BLOCK : 0)
                    | (PackedMove.captures(move) != 0 ? CAPTURE : 0)
                    | (move == lastBest ? LAST_BEST : 0);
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

    void reward(int refutation, int depth) {
        if (PackedMove.captures(refutation) == 0) {
            killer = refutation;
            history[path(refutation)] = Math.min(MOST_HISTORY, history[path(refutation)] + depth * depth);
        }
    }

    private static int path(int move) {
        return PackedMove.from(move) << 5 | PackedMove.to(move);
    }
}
