package dev.morris.retrograde;

import dev.morris.index.PackedValue;
import java.util.function.LongConsumer;

/**
 * Solves the two sliding sectors that lead into each other, m men against o and o against m, a ply at a time.
 *
 * <p>A position is won in n + 1 plies as soon as a move reaches a loss in n, and lost in n + 1 when the last of its
 * moves is found to reach a win, in n. So one side's losses decide the other's wins and those decide more losses; the
 * reverse is a second chain that never meets the first.
 *
 * <p>A settled position is turned once, to the other side's point of view, and marked in a bitmap of that side's rows.
 * Each row then un-moves its marks on its own. So following a move needs no canonical form and stays in the cache, no
 * graph is stored, and threads share nothing but the bitmap.
 */
final class SlidingPair {
    private SlidingPair() {}

    /**
     * Takes the two sectors, or one twice if it is its own partner.
     *
     * @param onSettled hears how many cells each ply has settled
     */
    static void solve(SlidingSector one, SlidingSector other, LongConsumer onSettled) {
        chain(one, other, onSettled);
        if (!other.equals(one)) {
            chain(other, one, onSettled);
        }
    }

    private static void chain(SlidingSector loser, SlidingSector winner, LongConsumer onSettled) {
        for (int loss = PackedValue.LOST; ; loss += 2) {
            onSettled.accept(loser.settle(loss, winner));
            long wins = winner.settle(loss + 1, loser);
            onSettled.accept(wins);
            if (wins == 0 && !loser.pending.hasFrom(loss + 2) && !winner.pending.hasFrom(loss + 3)) {
                return;
            }
        }
    }
}
