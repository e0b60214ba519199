package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Mechanics;
import dev.morris.index.ByteLanes;
import dev.morris.index.Orbits;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;
import java.util.Arrays;

/**
 * The score of the best capture of one man, or of two, for every position in which a mill has just been closed.
 *
 * <p>Seen from the row of the side that closed the mill, each man that it could take is one more cache miss. Seen from
 * the other side, whose turn comes next, all those choices lie in one row. So the choice is made there beforehand, and
 * kept in the layout of the sector that the move would lead to without its capture, less the rows that have no mill.
 */
final class Captures {
    final byte[] scores;

    /** For each row of that sector, how far its cells have moved up in {@link #scores}. */
    final int[] shifts;

    private final Workspace space;
    private final Sector next;
    private final int taken;

    Captures(Workspace space, Sector sector, Action action, int taken) {
        this.space = space;
        this.next = sector.after(action);
        this.taken = taken;
        this.shifts = new int[next.rows()];
        Sector afterCapture = sector.after(action, taken);
        int[] kept = keepRows(afterCapture != null);
        this.scores = space.arrays.borrow(Math.max(1, kept.length) * next.columns());
        if (afterCapture == null) {
            // Any capture ends the game, so all rows share one.
            Arrays.fill(scores, 0, next.columns(), (byte) PackedValue.score(PackedValue.LOST));
        } else {
            choose(kept, afterCapture);
        }
    }

    /** The most memory that they take. */
    static long bytes(Sector sector, Action action, int taken) {
        return sector.after(action, taken) == null
                ? sector.after(action).columns()
                : sector.after(action).cells();
    }

    /** The men that stand in a mill or, if two are to be taken, in two mills: their arrival would have captured. */
    static int closers(Mechanics mechanics, int men, int taken) {
        return taken == 1 ? mechanics.milled(men) : mechanics.milledTwice(men);
    }

    private int[] keepRows(boolean any) {
        Orbits orbits = next.waiters();
        int[] kept = new int[next.rows()];
        int count = 0;
        for (int row = 0; row < kept.length; row++) {
            shifts[row] = (row - count) * next.columns();
            kept[count] = row;
            count += any && closers(space.mechanics, orbits.representative(row), taken) != 0 ? 1 : 0;
        }
        return Arrays.copyOf(kept, count);
    }

    private void choose(int[] kept, Sector afterCapture) {
        int[][] smaller = new int[taken][];
        for (int step = 0; step < taken; step++) {
            smaller[step] = Subsets.withoutEach(
                    next.freePoints(), afterCapture.material().mover() + step + 1);
        }
        Bands bands = new Bands(next.waiters(), kept, Math.max(next.columns(), afterCapture.columns()));
        byte[] codes = space.arrays.pin(afterCapture);
        PerWorker<Chooser> choosers = new PerWorker<>(space.workers, () -> new Chooser(bands, afterCapture, smaller));
        space.workers.forEachOne(
                bands.count(), (worker, band) -> choosers.get(worker).choose(band, codes));
        space.arrays.unpin(afterCapture);
    }

    /** One thread's work. It puts the men that were taken back one at a time, eight rows at once. */
    private final class Chooser {
        private final Victims[] steps = new Victims[taken];
        private final long[] afterCapture;

        Chooser(Bands bands, Sector after, int[][] smaller) {
            afterCapture = new long[after.columns()];
            for (int step = 0; step < taken; step++) {
                steps[step] = new Victims(bands, after.material().mover() + step + 1, smaller[step]);
            }
        }

        void choose(int number, byte[] codes) {
            for (Victims step : steps) {
                step.findSafeMen(number);
            }
            Band band = steps[0].band;
            for (int first = 0; first < band.lanes; first += ByteLanes.COUNT) {
                int lanes = Math.min(ByteLanes.COUNT, band.lanes - first);
                Interleaving.pack(codes, band.rows, first, lanes, afterCapture);
                long[] best = toScores(afterCapture);
                for (Victims step : steps) {
                    best = step.bestCaptures(first, best);
                }
                int row = band.rows[first];
                Interleaving.unpack(best, lanes, scores, row * next.columns() - shifts[row]);
            }
        }

        private static long[] toScores(long[] codes) {
            for (int column = 0; column < codes.length; column++) {
                codes[column] = PackedValue.scores(codes[column]);
            }
            return codes;
        }
    }

    /** The sets of the victim's men that have one size. */
    private final class Victims {
        final Band band;
        private final int men;
        private final int[] withoutEach;
        private final MenFlags safe;
        private final int[] items = new int[Band.BATCH + Bands.MOST_LANES];
        private final long[] best;

        Victims(Bands bands, int men, int[] withoutEach) {
            this.band = new Band(bands, space.mechanics.allPoints(), next.freePoints(), men);
            this.men = men;
            this.withoutEach = withoutEach;
            this.safe = new MenFlags(band, men);
            this.best = new long[band.sets];
        }

        void findSafeMen(int number) {
            band.select(number);
            safe.clear();
            while (band.nextBatch()) {
                flagBatch();
            }
        }

        private void flagBatch() {
            int count = 0;
            for (int item = 0; item < band.count; item++) {
                items[count] = item;
                count += -space.mechanics.milled(band.men[item]) >>> 31;
            }
            for (int i = 0; i < count; i++) {
                int victims = band.men[items[i]];
                safe.set(items[i], victims ^ space.mechanics.takeable(victims));
            }
        }

        long[] bestCaptures(int firstLane, long[] smaller) {
            Arrays.fill(best, 0);
            for (int plane = 0; plane < safe.planes.length; plane++) {
                take(safe.planes[plane], band.place(firstLane, 0), plane * Byte.SIZE, smaller);
            }
            return best;
        }

        private void take(byte[] safePlane, int start, int firstMan, long[] smaller) {
            int count = Math.min(Byte.SIZE, men - firstMan);
            for (int column = 0; column < best.length; column++) {
                long takeable = ~ByteLanes.read(safePlane, start + column * ByteLanes.COUNT);
                long score = best[column];
                for (int at = column * men + firstMan, end = at + count; at != end; at++, takeable >>>= 1) {
                    score = ByteLanes.max(
                            score, smaller[withoutEach[at]] & ByteLanes.widen(takeable & ByteLanes.LOW_BITS));
                }
                best[column] = score;
            }
        }
    }
}
