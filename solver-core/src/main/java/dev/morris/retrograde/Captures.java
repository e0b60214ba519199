package dev.morris.retrograde;

import dev.morris.bitboard.Mechanics;
import dev.morris.index.Bits;
import dev.morris.index.Code;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;
import java.util.Arrays;

/**
 * The score of the best capture, for every position in which a sector's mover has just closed a mill.
 *
 * <p>Seen from the mover's row, each man that could be taken is one more cache miss. Seen from the other side, whose
 * turn comes next, they all lie in one row: the closer's men stand still, and the victim's lose one. So the choice is
 * made there beforehand, and kept in the cells that a quiet move would have led to. Rows without a mill are left out.
 */
final class Captures {
    /** Indexed by {@link #place}. */
    final byte[] scores;

    private final Sector next;
    private final int columns;

    /** The rows of the next sector that are kept, and how far each row has moved up. */
    private final int[] keptRows;

    private final int[] shifts;

    Captures(Sector sector, Codes solved, Workers workers) {
        Mechanics mechanics = sector.index().layout().mechanics();
        Sector afterCapture = sector.afterCapture();
        this.next = sector.afterQuietMove();
        this.columns = next.columns();
        this.shifts = new int[next.rows()];
        int[] found = new int[next.rows()];
        int kept = 0;
        for (int row = 0; row < next.rows(); row++) {
            shifts[row] = (row - kept) * columns;
            found[kept] = row;
            kept += afterCapture != null && mechanics.milled(next.waiters().representative(row)) != 0 ? 1 : 0;
        }
        this.keptRows = Arrays.copyOf(found, kept);
        this.scores = new byte[Math.max(1, kept) * columns];
        if (afterCapture == null) {
            // Any capture ends the game, so all rows share one.
            Arrays.fill(scores, (byte) Code.score(Code.LOST));
            return;
        }
        int[][] smaller = Subsets.withoutEach(freePoints(), next.material().mover());
        PerWorker<Band> bands = new PerWorker<>(workers, () -> new Band(afterCapture, solved, smaller));
        workers.forEachBand(kept, (worker, first, end) -> bands.get(worker).choose(first, end));
    }

    /** The most memory that a sector's captures take: in no sector of note do over two rows in three hold a mill. */
    static long bytes(Sector sector) {
        return sector.afterCapture() == null ? 0 : sector.afterQuietMove().size() * 2L / 3;
    }

    /** Where the score is kept for a cell of the sector after a quiet move. */
    int place(int row, int cell) {
        return cell - shifts[row];
    }

    private int freePoints() {
        return next.index().mechanics().points() - next.material().waiter();
    }

    /** One thread's work on some rows at once, with a lane for each. */
    private final class Band {
        private final Mechanics mechanics = next.index().layout().mechanics();
        private final Sweep victims =
                new Sweep(next.index(), freePoints(), next.material().mover(), true);
        private final byte[] codesAfter;
        private final int[][] smaller;

        /** By the column after a capture. */
        private final long[] scoresAfter;

        /** By the column before it: which of the victim's men a mill keeps safe. */
        private final long[] safe = new long[columns];

        private final long[] best = new long[columns];

        Band(Sector afterCapture, Codes solved, int[][] smaller) {
            this.codesAfter = solved.of(afterCapture);
            this.smaller = smaller;
            this.scoresAfter = new long[afterCapture.columns()];
        }

        void choose(int first, int end) {
            Arrays.fill(scoresAfter, 0);
            Arrays.fill(safe, 0);
            Arrays.fill(best, 0);
            for (int lane = 0; lane < end - first; lane++) {
                readScores(lane, keptRows[first + lane] * scoresAfter.length);
                findSafeMen(lane, next.waiters().representative(keptRows[first + lane]));
            }
            for (int man = 0; man < smaller.length; man++) {
                take(man, smaller[man]);
            }
            for (int lane = 0; lane < end - first; lane++) {
                unpack(lane, (first + lane) * columns);
            }
        }

        private void readScores(int lane, int start) {
            for (int column = 0; column < scoresAfter.length; column++) {
                scoresAfter[column] |= ScoreLanes.in(lane, Code.score(codesAfter[start + column]));
            }
        }

        private void findSafeMen(int lane, int closer) {
            for (victims.start(mechanics.allPoints() ^ closer); victims.nextBatch(); ) {
                for (int i = 0; i < victims.mills; i++) {
                    int men = victims.men[victims.millPlaces[i]];
                    int safeMen = Bits.squeeze(men ^ mechanics.takeable(men), men);
                    safe[victims.first + victims.millPlaces[i]] |= ScoreLanes.in(lane, safeMen);
                }
            }
        }

        private void take(int man, int[] columnsAfter) {
            for (int column = 0; column < columnsAfter.length; column++) {
                long after = ScoreLanes.choose(safe[column] >>> man, 0, scoresAfter[columnsAfter[column]]);
                best[column] = ScoreLanes.max(best[column], after);
            }
        }

        private void unpack(int lane, int start) {
            for (int column = 0; column < best.length; column++) {
                scores[start + column] = (byte) ScoreLanes.score(best[column], lane);
            }
        }
    }
}
