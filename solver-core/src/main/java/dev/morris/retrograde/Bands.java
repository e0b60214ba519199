package dev.morris.retrograde;

import dev.morris.index.ByteLanes;
import dev.morris.index.Orbits;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;

/** Divides rows into {@linkplain Band bands}: consecutive rows whose waiters differ only on the first eight points. */
final class Bands {
    /** The 70 ways to put four men on eight points, rounded up to whole longs. */
    static final int MOST_LANES = 72;

    /** Keeps the bands of very long rows narrow, so that a thread's buffers stay small. */
    private static final int MOST_CELLS = 1 << 21;

    final Orbits waiters;
    final int[] rows;

    /** The lanes of the widest band, rounded up to whole longs. */
    final int width;

    private final int[] starts;
    private final int count;

    /** Every row of a sector, in bands that suit each of its actions. */
    static Bands of(Sector sector) {
        int[] rows = new int[sector.rows()];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = row;
        }
        return new Bands(sector.waiters(), rows, mostSets(sector));
    }

    /** The number of columns, or of a row's successors by a placement if that is more. */
    static int mostSets(Sector sector) {
        int men = sector.material().moverAfter(sector.actions().get(0));
        return Math.max(sector.columns(), Subsets.count(sector.freePoints(), men));
    }

    Bands(Orbits waiters, int[] rows, int setsInRow) {
        this.waiters = waiters;
        this.rows = rows;
        this.starts = new int[rows.length + 1];
        int most = mostLanes(setsInRow);
        int found = 0;
        int widest = 0;
        for (int first = 0, end; first < rows.length; first = end) {
            end = first + 1;
            while (end < rows.length && end - first < most && upperPoints(end) == upperPoints(first)) {
                end++;
            }
            starts[++found] = end;
            widest = Math.max(widest, end - first);
        }
        this.count = found;
        this.width = ByteLanes.roundUp(widest);
    }

    static int mostLanes(int setsInRow) {
        return Math.min(MOST_LANES, Math.max(ByteLanes.COUNT, (MOST_CELLS / setsInRow) & -ByteLanes.COUNT));
    }

    private int upperPoints(int at) {
        return waiters.representative(rows[at]) >>> Byte.SIZE;
    }

    int count() {
        return count;
    }

    /** Where a band begins in {@link #rows}; it ends where the next begins. */
    int start(int band) {
        return starts[band];
    }
}
