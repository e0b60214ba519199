package dev.morris.retrograde;

import dev.morris.index.Code;
import dev.morris.index.Sector;
import java.util.Arrays;

/** Finds each cell's best slide or flight. Every arrival is scored once, and offers its score to its origins. */
final class SlidingPly implements OnePly {
    private final Row row;
    private final Sweep sweep;
    private final Children children;
    private final int columns;
    private final int[] origins = new int[Row.MOST_ORIGINS];

    /** Each cell's best score so far, and in the end its code. */
    private final byte[] best;

    SlidingPly(Sector sector, Edges edges, Codes solved, Captures captures) {
        this.row = new Row(sector, edges);
        this.sweep = row.newSweep();
        this.children = new Children(row, solved, captures);
        this.columns = sector.columns();
        this.best = new byte[ScoreLanes.COUNT * columns];
    }

    @Override
    public byte[] evaluate(int first, int end) {
        Arrays.fill(best, (byte) Code.NO_MOVE_SCORE);
        for (int number = first; number < end; number++) {
            row.select(number);
            for (sweep.start(row.free); !row.isLost() && sweep.nextBatch(); ) {
                offerBatch((number - first) * columns);
            }
        }
        for (int cell = 0; cell < best.length; cell++) {
            best[cell] = (byte) Code.ofBestScore(best[cell]);
        }
        return best;
    }

    private void offerBatch(int start) {
        int[] scores = children.quietScores(sweep.men, sweep.count);
        for (int i = 0; i < sweep.count; i++) {
            int men = sweep.men[i];
            offer(start, row.origins(sweep.first + i, men, men ^ row.capturing(men), origins, 0), scores[i]);
        }
        scores = children.captureScoresOfLastBatch(sweep.millPlaces, sweep.mills);
        for (int i = 0; i < sweep.mills; i++) {
            int men = sweep.men[sweep.millPlaces[i]];
            int arrival = sweep.first + sweep.millPlaces[i];
            offer(start, row.origins(arrival, men, row.capturing(men), origins, 0), scores[i]);
        }
    }

    private void offer(int start, int originCount, int score) {
        for (int i = 0; i < originCount; i++) {
            best[start + origins[i]] = (byte) Math.max(best[start + origins[i]] & 255, score);
        }
    }
}
