package dev.morris.retrograde;

import dev.morris.bitboard.Material;
import dev.morris.bitboard.Mechanics;
import dev.morris.index.ByteLanes;
import dev.morris.index.PackedValue;
import java.util.Arrays;

/**
 * Finds each cell's best placement. Every arrival is scored once, and offers its score to the cells that lack one of its
 * men. With the waiter's points squeezed out, those cells are the same columns in every row, so eight rows make their
 * offers at once.
 */
final class PlacingPly implements OnePly {
    private final Mechanics mechanics;
    private final Arrivals arrivals;
    private final Band band;
    private final byte[] afterQuietMove;
    private final int men;

    /** For each man of each arrival, the column of the other men. */
    private final int[] origins;

    private final int bannedPoints;
    private final MenFlags banned;
    private final long[] best;

    PlacingPly(Workspace space, Exits exits, Bands bands, byte[] afterQuietMove, int[] origins) {
        Material material = exits.sector.material();
        this.mechanics = space.mechanics;
        this.arrivals = exits.newArrivals(bands);
        this.band = arrivals.band;
        this.afterQuietMove = afterQuietMove;
        this.men = material.mover() + 1;
        this.origins = origins;
        this.bannedPoints = mechanics.bannedPlacements(material.mover() + material.waiter() == 0);
        this.banned = new MenFlags(band, bannedPoints == 0 ? 0 : men);
        this.best = new long[exits.sector.columns()];
    }

    @Override
    public void score(int number, byte[] out, int offset) {
        arrivals.select(number);
        banned.clear();
        while (band.nextBatch()) {
            arrivals.gather(afterQuietMove);
            for (int item = 0; bannedPoints != 0 && item < band.count; item++) {
                banned.set(item, band.men[item] & bannedPoints);
            }
        }
        for (int first = 0; first < band.lanes; first += ByteLanes.COUNT) {
            Arrays.fill(best, 0);
            for (int plane = 0; plane * Byte.SIZE < men; plane++) {
                offer(first, plane);
            }
            Interleaving.unpack(best, Math.min(ByteLanes.COUNT, band.lanes - first), out, offset + first * best.length);
        }
    }

    /** Makes the offers of eight lanes, for the men whose flags are in one plane. */
    private void offer(int firstLane, int plane) {
        int most = arrivals.closers.length;
        long givesOne = lanesThatGive(1, firstLane);
        long givesTwo = lanesThatGive(2, firstLane);
        int count = Math.min(Byte.SIZE, men - plane * Byte.SIZE);
        for (int arrival = 0, at = band.place(firstLane, 0); arrival < band.sets; arrival++, at += ByteLanes.COUNT) {
            int first = arrival * men + plane * Byte.SIZE;
            long quiet = PackedValue.scores(ByteLanes.read(arrivals.values[0], at));
            long one = most < 1 ? 0 : ByteLanes.read(arrivals.values[1], at);
            long takesOne = most < 1 ? 0 : ByteLanes.read(arrivals.closers[0].planes[plane], at) & givesOne;
            if (most < 2 && bannedPoints == 0) {
                offer(first, first + count, takesOne, one, quiet);
                continue;
            }
            long allowed = bannedPoints == 0 ? -1 : ~ByteLanes.read(banned.planes[plane], at);
            long takesTwo = most < 2 ? 0 : ByteLanes.read(arrivals.closers[1].planes[plane], at) & givesTwo;
            offer(first, first + count, allowed & ~takesOne, quiet, PackedValue.NO_MOVE_SCORE);
            offer(first, first + count, allowed & takesOne & ~takesTwo, one, PackedValue.NO_MOVE_SCORE);
            if (takesTwo != 0) {
                offer(
                        first,
                        first + count,
                        allowed & takesTwo,
                        ByteLanes.read(arrivals.values[2], at),
                        PackedValue.NO_MOVE_SCORE);
            }
        }
    }

    /** Offers each of some origins one of two scores, by the flag of the man that it lacks. */
    private void offer(int from, int to, long flags, long ifSet, long ifClear) {
        long rest = flags;
        for (int at = from; at != to; at++, rest >>>= 1) {
            int column = origins[at];
            best[column] = ByteLanes.max(best[column], ByteLanes.choose(rest & ByteLanes.LOW_BITS, ifSet, ifClear));
        }
    }

    /** All ones in each of eight lanes whose waiter has so many men that may be taken. */
    private long lanesThatGive(int taken, int firstLane) {
        long lanes = 0;
        for (int lane = firstLane; lane < Math.min(band.lanes, firstLane + ByteLanes.COUNT); lane++) {
            lanes |= mechanics.mostTaken(band.waiters[lane]) >= taken ? 255L << ((lane - firstLane) * Byte.SIZE) : 0;
        }
        return lanes;
    }
}
