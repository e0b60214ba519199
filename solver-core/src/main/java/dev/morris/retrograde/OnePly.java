package dev.morris.retrograde;

import dev.morris.index.Sector;

/**
 * Values a sector's rows from the values after their moves. That alone solves a placing sector, whose moves all lead to
 * other sectors. In any sector it also recovers the wins from stored losses, and checks finished values.
 */
interface OnePly {
    /** The most rows that one call values. */
    int BAND = ScoreLanes.COUNT;

    /** The codes of the rows from {@code first} up to {@code end}, in an array that the next call reuses. */
    byte[] evaluate(int first, int end);

    /** One for each worker. */
    static PerWorker<OnePly> of(Sector sector, Edges edges, Codes codes, Workers workers) {
        if (!sector.material().isPlacing()) {
            return new PerWorker<>(workers, () -> new SlidingPly(sector, edges, codes));
        }
        int[][] origins = PlacingPly.origins(sector);
        return new PerWorker<>(workers, () -> new PlacingPly(sector, edges, codes, origins));
    }
}
