package dev.morris.play;

import dev.morris.rules.Game;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;

/** The move limit and repetition, as a search from a game's position meets them. */
final class DrawRules {
    private final int pliesLeft;
    private final LongSet seenTwice = new LongOpenHashSet();
    private final long[] path = new long[Search.MOST_PLIES + 1];

    DrawRules(Game game) {
        pliesLeft = game.pliesLeft().orElse(Integer.MAX_VALUE);
        LongSet seen = new LongOpenHashSet();
        Game past = game;
        for (int back = 0; back <= game.plies() && game.pliesLeft().isEmpty(); back++) {
            past = back == 0 ? past : past.undo();
            long key = key(past.position(), back);
            if (!seen.add(key)) {
                seenTwice.add(key);
            }
        }
    }

    private static long key(Position position, int ply) {
        Side mover = position.turn();
        Side waiter = mover.opponent();
        return key(position.men(mover), position.men(waiter), position.inHand(mover), position.inHand(waiter), ply);
    }

    /** A number that no other position has; the top seven bits are free. */
    static long key(int mover, int waiter, int moverHand, int waiterHand, int ply) {
        return (long) ((ply & 1) << 8 | moverHand << 4 | waiterHand) << 48 | (long) waiter << 24 | mover;
    }

    /** Near the move limit, a position is worth what the plies left make of it, so each ply has keys of its own. */
    long transpositionKey(long key, int ply) {
        return pliesLeft > Search.MOST_PLIES ? key : (long) ply << 57 | key;
    }

    boolean allowsEndAt(int ply) {
        return ply <= pliesLeft;
    }

    /**
     * Steps onto a position, and tells whether it is a draw. One repetition within the search counts, since whoever
     * chose it can choose it again.
     */
    boolean drawsOnEntering(long key, int ply) {
        path[ply] = key;
        for (int earlier = ply - 2; earlier > 0; earlier -= 2) {
            if (path[earlier] == key) {
                return true;
            }
        }
        return ply >= pliesLeft || (!seenTwice.isEmpty() && seenTwice.contains(key));
    }
}
