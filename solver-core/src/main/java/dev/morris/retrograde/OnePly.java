package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.index.PackedValue;
import dev.morris.index.Subsets;

/** Scores each cell of a sector by its best move of one action, from the values that those moves lead to. */
interface OnePly {
    /**
     * Writes the {@linkplain PackedValue scores} of a band's rows to {@code out}, from {@code offset} on. Placements come first
     * and overwrite what is there; other moves only raise it.
     */
    void score(int band, byte[] out, int offset);

    /** One for each worker. */
    static PerWorker<OnePly> of(Workspace space, Exits exits, Bands bands, byte[] afterQuietMove) {
        if (exits.action == Action.MOVE) {
            return new PerWorker<>(space.workers, () -> new SlidingPly(space, exits, bands, afterQuietMove));
        }
        int[] origins = Subsets.withoutEach(
                exits.sector.freePoints(), exits.sector.material().mover() + 1);
        return new PerWorker<>(space.workers, () -> new PlacingPly(space, exits, bands, afterQuietMove, origins));
    }
}
