package dev.morris.retrograde;

import dev.morris.index.Bits;
import dev.morris.index.Code;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;
import java.util.Arrays;

/**
 * Finds each cell's best placement. Every arrival is scored once, and offers its score to the cells that lack one of its
 * men. With the waiter's points squeezed out, those cells are the same columns in every row, so seven rows make their
 * offers at once.
 */
final class PlacingPly implements OnePly {
    private final Sector sector;
    private final Row row;
    private final Sweep sweep;
    private final int[][] origins;

    // By arrival, a lane for each row: its score without a capture, with the best one, and which men would capture.
    private final long[] quiet;
    private final long[] capture;
    private final long[] capturingMen;

    private final long[] best;
    private final byte[] codes;

    PlacingPly(Sector sector, Edges edges, Codes solved, int[][] origins) {
        this.sector = sector;
        this.row = new Row(sector, edges);
        this.sweep = new Sweep(row, solved);
        this.origins = origins;
        this.quiet = new long[row.arrivals];
        this.capture = new long[row.arrivals];
        this.capturingMen = new long[row.arrivals];
        this.best = new long[sector.columns()];
        this.codes = new byte[BAND * sector.columns()];
    }

    /** For the first, second, ... man of each arrival, the column of the other men. */
    static int[][] origins(Sector sector) {
        int men = sector.material().moverAfterMove();
        int freePoints = sector.index().mechanics().points() - sector.material().waiter();
        int[] sets = sector.index().classes(men).sets();
        int[][] origins = new int[men][Subsets.count(freePoints, men)];
        for (int arrival = 0; arrival < origins[0].length; arrival++) {
            for (int man = 0, rest = sets[arrival]; man < men; man++, rest &= rest - 1) {
                origins[man][arrival] = Subsets.rank(sets[arrival] ^ (rest & -rest), men - 1);
            }
        }
        return origins;
    }

    @Override
    public byte[] evaluate(int first, int end) {
        Arrays.fill(quiet, 0);
        Arrays.fill(capture, 0);
        Arrays.fill(capturingMen, 0);
        Arrays.fill(best, 0);
        for (int lane = 0; lane < end - first; lane++) {
            sweep.start(first + lane);
            while (sweep.nextBatch()) {
                scoreQuiet(lane);
                scoreCaptures(lane);
            }
        }
        for (int man = 0; man < origins.length; man++) {
            offer(man, origins[man]);
        }
        for (int lane = 0; lane < end - first; lane++) {
            unpack(lane);
        }
        return codes;
    }

    private void scoreQuiet(int lane) {
        int[] scores = sweep.quietScores();
        for (int i = 0; i < sweep.count; i++) {
            quiet[sweep.first + i] |= ScoreLanes.in(lane, scores[i]);
        }
    }

    private void scoreCaptures(int lane) {
        int[] scores = sweep.captureScores();
        for (int i = 0; i < sweep.mills; i++) {
            int men = sweep.millMen[i];
            capture[sweep.millArrivals[i]] |= ScoreLanes.in(lane, scores[i]);
            capturingMen[sweep.millArrivals[i]] |= ScoreLanes.in(lane, Bits.squeeze(row.capturing(men), men));
        }
    }

    private void offer(int man, int[] columns) {
        for (int arrival = 0; arrival < columns.length; arrival++) {
            long scores = ScoreLanes.choose(capturingMen[arrival] >>> man, capture[arrival], quiet[arrival]);
            best[columns[arrival]] = ScoreLanes.max(best[columns[arrival]], scores);
        }
    }

    private void unpack(int lane) {
        for (int column = 0, start = lane * sector.columns(); column < best.length; column++) {
            codes[start + column] = (byte) Code.ofBestScore(ScoreLanes.score(best[column], lane));
        }
    }
}
