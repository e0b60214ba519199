package dev.morris.retrograde;

import dev.morris.index.Bits;
import dev.morris.index.Code;
import dev.morris.index.Sector;
import java.util.Arrays;

/**
 * Finds each cell's best placement. Every arrival is scored once, and offers its score to the cells that lack one of its
 * men. With the waiter's points squeezed out, those cells are the same columns in every row, so seven rows make their
 * offers at once.
 */
final class PlacingPly implements OnePly {
    private final Lane[] lanes = new Lane[ScoreLanes.COUNT];

    /** For the first, second, ... man of each arrival, the column of the other men. */
    private final int[][] origins;

    // By arrival, a lane for each row: its score without a capture, with the best one, and which men would capture.
    private final long[] quiet;
    private final long[] capture;
    private final long[] capturingMen;

    private final long[] best;
    private final byte[] codes;

    PlacingPly(Sector sector, Edges edges, Codes solved, Captures captures, int[][] origins) {
        for (int lane = 0; lane < lanes.length; lane++) {
            lanes[lane] = new Lane(lane, new Row(sector, edges), solved, captures);
        }
        this.origins = origins;
        this.quiet = new long[origins[0].length];
        this.capture = new long[quiet.length];
        this.capturingMen = new long[quiet.length];
        this.best = new long[sector.columns()];
        this.codes = new byte[lanes.length * sector.columns()];
    }

    @Override
    public byte[] evaluate(int first, int end) {
        Arrays.fill(quiet, 0);
        Arrays.fill(capture, 0);
        Arrays.fill(capturingMen, 0);
        Arrays.fill(best, 0);
        for (int lane = 0; lane < end - first; lane++) {
            lanes[lane].start(first + lane);
        }
        // Neighbouring rows read neighbouring cells, so they go in step and share their cache misses.
        for (int arrival = 0; arrival < quiet.length; arrival += Sweep.BATCH) {
            for (int lane = 0; lane < end - first; lane++) {
                lanes[lane].scoreBatch();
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

    private void offer(int man, int[] columns) {
        for (int arrival = 0; arrival < columns.length; arrival++) {
            long scores = ScoreLanes.choose(capturingMen[arrival] >>> man, capture[arrival], quiet[arrival]);
            best[columns[arrival]] = ScoreLanes.max(best[columns[arrival]], scores);
        }
    }

    private void unpack(int lane) {
        for (int column = 0, start = lane * best.length; column < best.length; column++) {
            codes[start + column] = (byte) Code.ofBestScore(ScoreLanes.score(best[column], lane));
        }
    }

    /** Scores one row's arrivals into its lane. */
    private final class Lane {
        private final int lane;
        private final Row row;
        private final Sweep sweep;
        private final Children children;

        Lane(int lane, Row row, Codes solved, Captures captures) {
            this.lane = lane;
            this.row = row;
            this.sweep = row.newSweep();
            this.children = new Children(row, solved, captures);
        }

        void start(int rowNumber) {
            row.select(rowNumber);
            sweep.start(row.free);
        }

        void scoreBatch() {
            if (!row.isLost() && sweep.nextBatch()) {
                addQuiet(children.quietScores(sweep.men, sweep.count));
                addCaptures(children.captureScoresOfLastBatch(sweep.millPlaces, sweep.mills));
            }
        }

        private void addQuiet(int[] scores) {
            for (int i = 0; i < sweep.count; i++) {
                quiet[sweep.first + i] |= ScoreLanes.in(lane, scores[i]);
            }
        }

        private void addCaptures(int[] scores) {
            for (int i = 0; i < sweep.mills; i++) {
                int men = sweep.men[sweep.millPlaces[i]];
                int arrival = sweep.first + sweep.millPlaces[i];
                capture[arrival] |= ScoreLanes.in(lane, scores[i]);
                capturingMen[arrival] |= ScoreLanes.in(lane, Bits.squeeze(row.capturing(men), men));
            }
        }
    }
}
