package dev.morris.play;

import dev.morris.bitboard.PackedPosition;
import dev.morris.rules.Game;
import dev.morris.rules.Result;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;

/** Tells a search which of its {@linkplain PackedPosition positions} a limit or a repetition draws. */
final class DrawRules {
    private static final int NO_LIMIT = Integer.MAX_VALUE;

    private final int pliesLeft;
    private final int quietLimit;
    private final LongSet seenTwice = new LongOpenHashSet();

    // The search's current path, with the quiet plies that are left in each position.
    private final long[] path = new long[AlphaBetaSearch.MOST_PLIES + 1];
    private final int[] quietLeft = new int[path.length];

    DrawRules(Game game) {
        pliesLeft = game.pliesLeft(Result.Reason.MOVE_LIMIT).orElse(NO_LIMIT);
        quietLimit = game.start().variant().quietPlyLimit().orElse(NO_LIMIT);
        path[0] = game.position().key();
        quietLeft[0] = game.pliesLeft(Result.Reason.QUIET_LIMIT).orElse(NO_LIMIT);
        if (game.pliesLeft().isEmpty()) {
            LongSet seen = new LongOpenHashSet();
            Game past = game;
            for (int back = 0; back <= game.plies(); back++) {
                past = back == 0 ? past : past.undo();
                long position = past.position().key();
                if (!seen.add(position)) {
                    seenTwice.add(position);
                }
            }
        }
    }

    /** Near a limit, a position's value depends on the plies left, so the key includes those of the nearer one. */
    long transpositionKey(long position, int ply) {
        int left = Math.min(pliesLeft - ply, quietLeft[ply]);
        return left > AlphaBetaSearch.MOST_PLIES ? position : (long) left << PackedPosition.BITS | position;
    }

    boolean allowsEndAt(int ply) {
        return ply <= pliesLeft;
    }

    /**
     * Adds a position to the search's current path, and returns whether it is a draw. One repetition within the
     * search counts, since whoever chose it can choose it again.
     */
    boolean drawsOnEntering(long position, int ply) {
        path[ply] = position;
        quietLeft[ply] = PackedPosition.stock(position) == PackedPosition.stock(path[ply - 1])
                ? quietLeft[ply - 1] - 1
                : quietLimit;
        for (int earlier = ply - 2; earlier > 0; earlier -= 2) {
            if (path[earlier] == position) {
                return true;
            }
        }
        return ply >= pliesLeft || quietLeft[ply] == 0 || (!seenTwice.isEmpty() && seenTwice.contains(position));
    }
}
