package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Mechanics;
import dev.morris.index.Branchless;
import dev.morris.index.ByteLanes;
import dev.morris.index.Orbits;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;
import java.util.Arrays;

/**
 * For every position in which a mill has just been closed, the score of its best capture of one man, or of two.
 *
 * <p>In the rows of the side that closed the mill, each man that it could take leads to another row, and is one more
 * cache miss. Once the sides have swapped, the victim is the mover, and all those choices lie in one row. So the best
 * is chosen there beforehand. The scores are laid out like the sector that the move would reach if it took nothing, but
 * without the rows whose waiter has no mill.
 */
final class Captures {
    final byte[] scores;

    /** By row of that sector, what to subtract from a cell's number to find it in {@link #scores}. */
    final int[] shifts;

    private final SolveContext context;
    private final Sector next;
    private final int taken;

    private Captures(SolveContext context, Sector sector, Action action, int taken) {
        this.context = context;
        this.next = sector.after(action);
        this.taken = taken;
        this.shifts = new int[next.rows()];
        Sector afterCapture = sector.after(action, taken);
        int[] kept = keepRows(afterCapture != null);
        this.scores = context.arrays.borrow(Math.max(1, kept.length) * next.columns());
        if (afterCapture == null) {
            // Any capture ends the game, so all rows share one.
            Arrays.fill(scores, 0, next.columns(), (byte) PackedValue.score(PackedValue.LOST));
        } else {
            choose(kept, afterCapture);
        }
    }

    /** A sector's captures by one action, by the men taken less one. */
    static Captures[] of(SolveContext context, Sector sector, Action action) {
        Captures[] captures = new Captures[sector.mostTaken(action)];
        for (int taken = 1; taken <= captures.length; taken++) {
            captures[taken - 1] = new Captures(context, sector, action, taken);
        }
        return captures;
    }

    static void release(Captures[] captures) {
        for (Captures each : captures) {
            each.context.arrays.giveBack(each.scores);
        }
    }

    /** The most memory that the scores take. */
    static long bytes(Sector sector, Action action, int taken) {
        return sector.after(action, taken) == null
                ? sector.after(action).columns()
                : sector.after(action).cells();
    }

    /** The men that stand in a mill or, if two are to be taken, in two: any of them may just have captured. */
    static int millClosers(Mechanics mechanics, int men, int taken) {
        return taken == 1 ? mechanics.milled(men) : mechanics.milledTwice(men);
    }

    /** Fills {@link #shifts}, and lists the rows that have a mill: none if the capture ends the game. */
    private int[] keepRows(boolean gameGoesOn) {
        Orbits orbits = next.waiters();
        int[] kept = new int[next.rows()];
        int count = 0;
        for (int row = 0; row < kept.length; row++) {
            shifts[row] = (row - count) * next.columns();
            kept[count] = row;
            count += gameGoesOn && millClosers(context.mechanics, orbits.representative(row), taken) != 0 ? 1 : 0;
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
        byte[] codes = context.arrays.pin(afterCapture);
        PerWorker<Chooser> choosers = new PerWorker<>(context.workers, () -> new Chooser(bands, afterCapture, smaller));
        context.workers.forEachOne(
                bands.count(), (worker, band) -> choosers.get(worker).choose(band, codes));
        context.arrays.unpin(afterCapture);
    }

    /**
     * One thread's work, on eight rows at once. It starts from the scores after the capture, and puts the men that were
     * taken back one at a time.
     */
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

    /** Puts one man back: gives each set of the victim's men the best score among the men that may be taken from it. */
    private final class Victims {
        final Band band;
        private final int men;
        private final int[] withoutEach;
        private final FlagsPerMan safe;
        private final int[] items = new int[Band.BATCH + Bands.MOST_LANES];
        private final long[] best;

        Victims(Bands bands, int men, int[] withoutEach) {
            this.band = new Band(bands, context.mechanics.allPoints(), next.freePoints(), men);
            this.men = men;
            this.withoutEach = withoutEach;
            this.safe = new FlagsPerMan(band, men);
            this.best = new long[band.sets];
        }

        /** Flags the men that a mill protects. */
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
                count += Branchless.oneIfPositive(context.mechanics.milled(band.men[item]));
            }
            for (int i = 0; i < count; i++) {
                int victims = band.men[items[i]];
                safe.set(items[i], victims ^ context.mechanics.takeable(victims));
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
