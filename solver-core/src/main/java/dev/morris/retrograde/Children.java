package dev.morris.retrograde;

import dev.morris.bitboard.Symmetries;
import dev.morris.index.Bits;
import dev.morris.index.Classes;
import dev.morris.index.Code;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Looks up what a row's arrivals are worth. After a move the sides change places, so each arrival is in another row of
 * the next sector, and nearly every read misses the cache. Addresses are therefore worked out for a whole batch, then
 * read in a loop short enough for many misses to overlap.
 */
final class Children {
    static final int BATCH = 256;

    private final Row row;
    private final Classes arrivalClasses;
    private final Symmetries symmetries;
    private final int waiterMen;
    private final int quietColumns;
    private final int captureColumns;
    private final byte[] afterQuietMove;

    /** Null where a capture ends the game. */
    private final byte @Nullable [] afterCapture;

    private final int[] takeableImages = new int[16];
    private final int[] cells = new int[BATCH * 9];
    private int victims;

    Children(Row row, Codes solved) {
        Sector captureSector = row.sector.afterCapture();
        this.row = row;
        this.arrivalClasses = row.sector.afterQuietMove().waiters();
        this.symmetries = row.sector.index().symmetries();
        this.waiterMen = row.sector.material().waiter();
        this.quietColumns = row.sector.afterQuietMove().columns();
        this.captureColumns = captureSector == null ? 0 : captureSector.columns();
        this.afterQuietMove = solved.of(row.sector.afterQuietMove());
        this.afterCapture = captureSector == null ? null : solved.of(captureSector);
    }

    /** Must follow each {@link Row#select} before captures are scored. */
    void findVictims() {
        int takeable = row.mechanics.takeable(row.waiter);
        victims = Integer.bitCount(takeable);
        for (int symmetry = 0; symmetry < symmetries.count(); symmetry++) {
            takeableImages[symmetry] = symmetries.apply(symmetry, takeable);
        }
    }

    /** Scores the mover's sets of men as reached without a capture. */
    void scoreQuiet(int[] men, int count, int[] scores) {
        for (int i = 0; i < count; i++) {
            long entry = arrivalClasses.entry(men[i]);
            int waiter = Bits.squeeze(row.waiterImages[Classes.firstSymmetry(entry)], Classes.free(entry));
            cells[i] = Classes.row(entry) * quietColumns + Subsets.rank(waiter, waiterMen);
        }
        for (int i = 0; i < count; i++) {
            scores[i] = Code.score(afterQuietMove[cells[i]]);
        }
    }

    /** Scores the mover's sets of men as reached with the best capture. */
    void scoreCaptures(int[] men, int count, int[] scores) {
        byte[] codes = afterCapture;
        if (codes == null) {
            Arrays.fill(scores, 0, count, Code.score(Code.LOST));
            return;
        }
        int found = 0;
        for (int i = 0; i < count; i++) {
            long entry = arrivalClasses.entry(men[i]);
            int symmetry = Classes.firstSymmetry(entry);
            int waiter = Bits.squeeze(row.waiterImages[symmetry], Classes.free(entry));
            int first = Classes.row(entry) * captureColumns;
            for (int rest = Bits.squeeze(takeableImages[symmetry], Classes.free(entry)); rest != 0; rest &= rest - 1) {
                cells[found++] = first + Subsets.rank(waiter ^ (rest & -rest), waiterMen - 1);
            }
        }
        for (int i = 0; i < found; i++) {
            cells[i] = codes[cells[i]];
        }
        Arrays.fill(scores, 0, count, Code.NO_MOVE_SCORE);
        for (int victim = 0; victim < victims; victim++) {
            for (int i = 0; i < count; i++) {
                scores[i] = Math.max(scores[i], Code.score(cells[i * victims + victim]));
            }
        }
    }
}
