package dev.morris.play;

import dev.morris.rules.Game;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;

/** Tells a search which of its {@linkplain PackedPosition positions} the move limit or a repetition draws. */
final class DrawRules {
    private final int pliesLeft;
    private final LongSet seenTwice = new LongOpenHashSet();
    private final long[] path = new long[AlphaBetaSearch.MOST_PLIES + 1];

    DrawRules(Game game) {
        pliesLeft = game.pliesLeft().orElse(Integer.MAX_VALUE);
        if (game.pliesLeft().isEmpty()) {
            LongSet seen = new LongOpenHashSet();
            Game past = game;
            for (int back = 0; back <= game.plies(); back++) {
                past = back == 0 ? past : past.undo();
                long position = PackedPosition.of(past.position(), back);
                if (!seen.add(position)) {
                    seenTwice.add(position);
                }
            }
        }
    }

    /** Near the move limit, a position's value depends on the plies left, so the key includes the ply. */
    long transpositionKey(long position, int ply) {
        return pliesLeft > AlphaBetaSearch.MOST_PLIES ? position : (long) ply << PackedPosition.BITS | position;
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
        for (int earlier = ply - 2; earlier > 0; earlier -= 2) {
            if (path[earlier] == position) {
                return true;
            }
        }
        return ply >= pliesLeft || (!seenTwice.isEmpty() && seenTwice.contains(position));
    }
}
