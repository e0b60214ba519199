package dev.morris.index;

import dev.morris.bitboard.Mechanics;
import java.util.Arrays;

/**
 * A sector's outcomes over every arrangement of its men, and its largest codes; a code is 0 where there is no such
 * outcome.
 */
public record Census(long wins, long draws, long losses, int longestWin, int longestLoss) {
    public static final Census EMPTY = new Census(0, 0, 0, 0, 0);

    /** Counts the rows from {@code first} up to {@code end}. */
    public static Census of(Sector sector, byte[] codes, int first, int end) {
        Mechanics mechanics = sector.index().mechanics();
        boolean[] seen = new boolean[256];
        long all = 0;
        long draws = 0;
        long losses = 0;
        for (int row = first; row < end; row++) {
            int start = row * sector.columns();
            byte[] counted = mechanics.captures() ? codes : withoutMoversLines(sector, codes, start);
            int from = mechanics.captures() ? start : 0;
            int length = mechanics.captures() ? sector.columns() : counted.length;
            long drawsAndLosses = count(counted, from, from + length, seen);
            long weight = sector.weight(start);
            all += weight * length;
            draws += weight * (drawsAndLosses >>> 32);
            losses += weight * (int) drawsAndLosses;
        }
        int[] longest = new int[2];
        for (int code = 0; code < seen.length; code++) {
            longest[code & 1] = seen[code] ? code : longest[code & 1];
        }
        return new Census(all - draws - losses, draws, losses, longest[0], longest[1]);
    }

    private static long count(byte[] codes, int from, int to, boolean[] seen) {
        int draws = 0;
        int losses = 0;
        for (int cell = from; cell < to; cell++) {
            int code = codes[cell] & 255;
            seen[code] = true;
            draws += (code - 1) >>> 31;
            losses += code & 1;
        }
        return (long) draws << 32 | losses;
    }

    /** Where a line ends the game, a cell whose mover has one is no position. */
    private static byte[] withoutMoversLines(Sector sector, byte[] codes, int start) {
        byte[] kept = new byte[sector.columns()];
        int count = 0;
        for (int cell = start; cell < start + sector.columns(); cell++) {
            if (sector.index().mechanics().mayMove(sector.mover(cell))) {
                kept[count++] = codes[cell];
            }
        }
        return Arrays.copyOf(kept, count);
    }

    public Census plus(Census other) {
        return new Census(
                wins + other.wins,
                draws + other.draws,
                losses + other.losses,
                Math.max(longestWin, other.longestWin),
                Math.max(longestLoss, other.longestLoss));
    }
}
