package dev.morris.play;

import it.unimi.dsi.fastutil.HashCommon;

/**
 * What one search has learnt of each position. A slot keeps the latest entry, beside its whole key, so two positions
 * are never confused.
 *
 * <pre>
 *   bits 63..32  31..16  15..2   1..0
 *        move    score   depth   bounds: the true score is at least (1) or at most (2) this one, or both
 * </pre>
 */
final class TranspositionTable {
    static final long NO_ENTRY = 0;

    private static final int AT_LEAST = 1;
    private static final int AT_MOST = 2;
    private static final int FEWEST_SLOTS = 1 << 8;

    /** 8 MB. */
    private static final int MOST_SLOTS = 1 << 19;

    /** Each key, and then its entry. */
    private long[] slots = new long[2 * FEWEST_SLOTS];

    /** Grows with the search, so that a shallow one allocates little. */
    void makeRoom(long positions) {
        int wanted = HashCommon.nextPowerOfTwo((int) Math.min(positions, MOST_SLOTS));
        long[] old = slots;
        if (2 * wanted > old.length) {
            slots = new long[2 * wanted];
            for (int at = 0; at < old.length; at += 2) {
                if (old[at + 1] != NO_ENTRY) {
                    System.arraycopy(old, at, slots, slot(old[at]), 2);
                }
            }
        }
    }

    long get(long key) {
        int at = slot(key);
        return slots[at] == key ? slots[at + 1] : NO_ENTRY;
    }

    /** Keeps the result of a search between {@code alpha} and {@code beta}. */
    void put(long key, int move, int score, int depth, int ply, int alpha, int beta) {
        int bounds = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
        int at = slot(key);
        slots[at] = key;
        slots[at + 1] = (long) move << 32 | (Score.seenFrom(score, ply) & 0xFFFFL) << 16 | depth << 2 | bounds;
    }

    static int move(long entry) {
        return (int) (entry >>> 32);
    }

    static int score(long entry, int ply) {
        return Score.seenFrom((short) (entry >>> 16), -ply);
    }

    /** Whether the entry's score can stand for a search of this depth and window. */
    static boolean settles(long entry, int depth, int ply, int alpha, int beta) {
        int score = score(entry, ply);
        int needed = score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : AT_LEAST | AT_MOST;
        return (entry & 0xFFFF) >>> 2 >= depth && (entry & needed) == needed;
    }

    private int slot(long key) {
        return (int) HashCommon.mix(key) << 1 & (slots.length - 1);
    }
}
