package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Material;
import dev.morris.bitboard.Mechanics;
import dev.morris.index.ByteLanes;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import java.util.Arrays;

/**
 * Finds each cell's best placement. Every successor is scored once, and offers its score to its predecessors: the cells
 * that lack one of its men. With the waiter's points squeezed out, those are the same columns in every row, so eight
 * rows make their offers at once (SWAR).
 */
final class PlacementScorer implements LookAhead.Scorer {
    private final Mechanics mechanics;
    private final SuccessorValues successors;
    private final Band band;
    private final byte[] withoutCapture;
    private final int men;

    /** For each man of each successor, the column of the other men. */
    private final int[] predecessors;

    private final int bannedPoints;
    private final FlagsPerMan banned;

    /** By column, the best scores of eight rows so far. */
    private final long[] best;

    PlacementScorer(
            SolveContext context,
            Sector sector,
            Bands bands,
            Captures[] captures,
            byte[] withoutCapture,
            int[] predecessors) {
        Material material = sector.material();
        this.mechanics = context.mechanics;
        this.successors = new SuccessorValues(context, sector, Action.PLACE, bands, captures);
        this.band = successors.band;
        this.withoutCapture = withoutCapture;
        this.men = material.mover() + 1;
        this.predecessors = predecessors;
        this.bannedPoints = mechanics.bannedPlacements(material.mover() + material.waiter() == 0);
        this.banned = new FlagsPerMan(band, bannedPoints == 0 ? 0 : men);
        this.best = new long[sector.columns()];
    }

    @Override
    public void score(int number, byte[] out, int offset) {
        successors.select(number);
        banned.clear();
        while (band.nextBatch()) {
            successors.gather(withoutCapture);
            for (int item = 0; bannedPoints != 0 && item < band.count; item++) {
                banned.set(item, band.men[item] & bannedPoints);
            }
        }
        for (int first = 0; first < band.lanes; first += ByteLanes.COUNT) {
            Arrays.fill(best, 0);
            for (int plane = 0; plane * Byte.SIZE < men; plane++) {
                offerSuccessors(first, plane);
            }
            Interleaving.unpack(best, Math.min(ByteLanes.COUNT, band.lanes - first), out, offset + first * best.length);
        }
    }

    /**
     * Makes the offers of eight lanes, for the men whose flags are in one plane. {@code none} and {@code one} are the
     * scores if the placement takes no man, and one.
     */
    private void offerSuccessors(int firstLane, int plane) {
        int most = successors.millClosers.length;
        long givesOne = lanesThatGive(1, firstLane);
        long givesTwo = lanesThatGive(2, firstLane);
        int count = Math.min(Byte.SIZE, men - plane * Byte.SIZE);
        for (int successor = 0, at = band.place(firstLane, 0);
                successor < band.sets;
                successor++, at += ByteLanes.COUNT) {
            int first = successor * men + plane * Byte.SIZE;
            int end = first + count;
            long none = PackedValue.scores(ByteLanes.read(successors.values[0], at));
            long one = most < 1 ? 0 : ByteLanes.read(successors.values[1], at);
            long takesOne = most < 1 ? 0 : ByteLanes.read(successors.millClosers[0].planes[plane], at) & givesOne;
            if (most < 2 && bannedPoints == 0) {
                offer(first, end, takesOne, one, none);
                continue;
            }
            long allowed = bannedPoints == 0 ? -1 : ~ByteLanes.read(banned.planes[plane], at);
            long takesTwo = most < 2 ? 0 : ByteLanes.read(successors.millClosers[1].planes[plane], at) & givesTwo;
            offer(first, end, allowed & ~takesOne, none, PackedValue.NO_MOVE_SCORE);
            offer(first, end, allowed & takesOne & ~takesTwo, one, PackedValue.NO_MOVE_SCORE);
            if (takesTwo != 0) {
                long two = ByteLanes.read(successors.values[2], at);
                offer(first, end, allowed & takesTwo, two, PackedValue.NO_MOVE_SCORE);
            }
        }
    }

    /** Offers each of some predecessors one of two scores, by the flag of the man that it lacks. */
    private void offer(int from, int to, long flags, long ifSet, long ifClear) {
        long rest = flags;
        for (int at = from; at != to; at++, rest >>>= 1) {
            int column = predecessors[at];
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
