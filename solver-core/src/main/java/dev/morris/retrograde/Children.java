package dev.morris.retrograde;

import dev.morris.index.Bits;
import dev.morris.index.Classes;
import dev.morris.index.Code;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;

/**
 * Looks up what a row's arrivals are worth. After a move the sides change places, so each arrival is in another row of
 * the next sector, and nearly every read misses the cache. A whole batch is therefore located first, then read in a
 * loop short enough for many misses to overlap.
 */
final class Children {
    private final Row row;
    private final Classes arrivalClasses;
    private final int waiterMen;
    private final int nextColumns;
    private final byte[] afterQuietMove;
    private final Captures captures;

    private final long[] entries = new long[Sweep.BATCH];
    private final int[] quietCells = new int[Sweep.BATCH];
    private final int[] captureCells = new int[Sweep.BATCH];
    private final int[] scores = new int[Sweep.BATCH];

    Children(Row row, Codes solved, Captures captures) {
        Sector next = row.sector.afterQuietMove();
        this.row = row;
        this.arrivalClasses = next.waiters();
        this.waiterMen = row.sector.material().waiter();
        this.nextColumns = next.columns();
        this.afterQuietMove = solved.of(next);
        this.captures = captures;
    }

    /** The score of each set of the mover's men as reached without a capture, in an array that the next call reuses. */
    int[] quietScores(int[] men, int count) {
        for (int i = 0; i < count; i++) {
            entries[i] = arrivalClasses.entry(men[i]);
        }
        for (int i = 0; i < count; i++) {
            quietCells[i] = Classes.row(entries[i]) * nextColumns + column(entries[i]);
        }
        read(afterQuietMove, quietCells, count);
        for (int i = 0; i < count; i++) {
            scores[i] = Code.score(scores[i]);
        }
        for (int i = 0; row.waiter == 0 && i < count; i++) {
            scores[i] = (men[i] & row.mechanics.bannedOpenings()) == 0 ? scores[i] : Code.NO_MOVE_SCORE;
        }
        return scores;
    }

    /** The same for the sets at some places of the batch, which hold a mill, as reached with the best capture. */
    int[] captureScores(int[] men, int[] places, int count) {
        for (int i = 0; i < count; i++) {
            long entry = arrivalClasses.entry(men[places[i]]);
            captureCells[i] = captures.place(Classes.row(entry), Classes.row(entry) * nextColumns + column(entry));
        }
        return read(captures.scores, captureCells, count);
    }

    /** A shortcut for the batch that {@link #quietScores} has just located. */
    int[] captureScoresOfLastBatch(int[] places, int count) {
        for (int i = 0; i < count; i++) {
            captureCells[i] = captures.place(Classes.row(entries[places[i]]), quietCells[places[i]]);
        }
        return read(captures.scores, captureCells, count);
    }

    private int column(long entry) {
        int waiter = Bits.squeeze(row.waiterImages[Classes.firstSymmetry(entry)], Classes.free(entry));
        return Subsets.rank(waiter, waiterMen);
    }

    /** The processor looks only so many instructions ahead, so each one more in this loop is fewer misses at once. */
    private int[] read(byte[] bytes, int[] cells, int count) {
        for (int i = 0; i < count; i++) {
            scores[i] = bytes[cells[i]] & 255;
        }
        return scores;
    }
}
