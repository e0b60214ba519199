package dev.morris.retrograde;

import dev.morris.index.Sector;
import dev.morris.index.Subsets;

/**
 * Values a sector's rows from the values after their moves. That alone solves a placing sector, whose moves all lead to
 * other sectors. In any sector it also recovers the wins from stored losses, and checks finished values.
 */
interface OnePly {
    /** The codes of a {@linkplain Workers#forEachBand band} of rows, in an array that the next call reuses. */
    byte[] evaluate(int first, int end);

    /** One for each worker. */
    static PerWorker<OnePly> of(Sector sector, Edges edges, Codes codes, Workers workers) {
        Captures captures = new Captures(sector, codes, workers);
        if (!sector.material().isPlacing()) {
            return new PerWorker<>(workers, () -> new SlidingPly(sector, edges, codes, captures));
        }
        int freePoints = sector.index().mechanics().points() - sector.material().waiter();
        int[][] origins = Subsets.withoutEach(freePoints, sector.material().moverAfterMove());
        return new PerWorker<>(workers, () -> new PlacingPly(sector, edges, codes, captures, origins));
    }
}
