package dev.morris.index;

import dev.morris.bitboard.Mechanics;
import java.util.Arrays;

/**
 * How many arrangements of a sector's men are won, drawn and lost for the side to move.
 *
 * @param longestWin the {@linkplain PackedValue code} of the longest win, or 0 if there is none
 * @param longestLoss likewise
 */
public record OutcomeCounts(long wins, long draws, long losses, int longestWin, int longestLoss) {
    public static final OutcomeCounts EMPTY = new OutcomeCounts(0, 0, 0, 0, 0);

    /** Counts the rows from {@code first} up to {@code end}. */
    public static OutcomeCounts of(Sector sector, byte[] codes, int first, int end) {
        Counter counter = new Counter();
        for (int row = first; row < end; row++) {
            int start = row * sector.columns();
            if (sector.index().variant().captures()) {
                counter.count(codes, start, start + sector.columns(), sector.weight(start));
            } else {
                byte[] positions = withoutMoversLines(sector, codes, row);
                counter.count(positions, 0, positions.length, sector.weight(start));
            }
        }
        long wins = counter.all - counter.draws - counter.losses;
        return new OutcomeCounts(wins, counter.draws, counter.losses, counter.longest[0], counter.longest[1]);
    }

    /** A row's codes, less those in which the mover has a line: that would have ended the game before its turn. */
    private static byte[] withoutMoversLines(Sector sector, byte[] codes, int row) {
        Mechanics mechanics = sector.index().pointOrder().mechanics();
        int free = mechanics.allPoints() ^ sector.waiters().representative(row);
        byte[] kept = new byte[sector.columns()];
        int count = 0;
        int squeezed = (1 << sector.material().mover()) - 1;
        for (int column = 0; column < kept.length; column++, squeezed = Subsets.next(squeezed)) {
            if (!mechanics.hasWon(Bits.spread(squeezed, free))) {
                kept[count++] = codes[row * kept.length + column];
            }
        }
        return Arrays.copyOf(kept, count);
    }

    public OutcomeCounts plus(OutcomeCounts other) {
        return new OutcomeCounts(
                wins + other.wins,
                draws + other.draws,
                losses + other.losses,
                Math.max(longestWin, other.longestWin),
                Math.max(longestLoss, other.longestLoss));
    }

    private static final class Counter {
        /** The codes of the longest win and the longest loss, by their lowest bit. */
        final int[] longest = new int[2];

        long all;
        long draws;
        long losses;

        void count(byte[] codes, int from, int to, long weight) {
            int drawn = 0;
            int lost = 0;
            int at = from;
            for (; at <= to - ByteLanes.COUNT; at += ByteLanes.COUNT) {
                long lanes = ByteLanes.read(codes, at);
                long odd = lanes & ByteLanes.LOW_BITS;
                drawn += Long.bitCount(ByteLanes.zeros(lanes));
                lost += Long.bitCount(odd);
                long known = ByteLanes.choose(odd, longest[1] * ByteLanes.LOW_BITS, longest[0] * ByteLanes.LOW_BITS);
                if (ByteLanes.greater(lanes, known) != 0) {
                    noteLongest(codes, at, at + ByteLanes.COUNT);
                }
            }
            noteLongest(codes, at, to);
            for (; at < to; at++) {
                drawn += codes[at] == PackedValue.DRAW ? 1 : 0;
                lost += codes[at] & 1;
            }
            all += weight * (to - from);
            draws += weight * drawn;
            losses += weight * lost;
        }

        private void noteLongest(byte[] codes, int from, int to) {
            for (int at = from; at < to; at++) {
                longest[codes[at] & 1] = Math.max(longest[codes[at] & 1], codes[at] & 255);
            }
        }
    }
}
