package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Ending;
import dev.morris.index.Branchless;
import dev.morris.index.ByteLanes;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;

/** Finds each cell's best slide, hop, flight or pass: every successor offers its score to its predecessors. */
final class SlideScorer implements LookAhead.Scorer {
    private final RowMoves row;
    private final SuccessorValues successors;
    private final byte[] withoutCapture;
    private final int[] predecessors;

    SlideScorer(SolveContext context, Sector sector, Bands bands, Captures[] captures, byte[] withoutCapture) {
        this.row = new RowMoves(context, sector);
        this.successors = new SuccessorValues(context, sector, Action.MOVE, bands, captures);
        this.withoutCapture = withoutCapture;
        this.predecessors = new int[row.mostMoves];
    }

    @Override
    public void score(int number, byte[] out, int offset) {
        Band band = successors.band;
        successors.select(number);
        while (band.nextBatch()) {
            successors.gather(withoutCapture);
        }
        for (int lane = 0; lane < band.lanes; lane++) {
            row.select(band.rows[lane]);
            scoreRow(band.place(lane, 0), out, offset + lane * band.sets);
        }
    }

    private void scoreRow(int firstPlace, byte[] out, int start) {
        for (int successor = 0; successor < successors.band.sets; successor++) {
            int men = row.men(successor);
            int place = firstPlace + successor * ByteLanes.COUNT;
            int millClosers = row.millClosers(men);
            int quiet = row.quietPredecessors(successor, men, men ^ millClosers, predecessors, 0);
            offer(out, start, quiet, PackedValue.score(successors.values[0][place]));
            for (int taken = 1; millClosers != 0 && taken <= row.mostTaken; taken++) {
                int found = row.predecessors(successor, men, row.millClosersTaking(men, taken), predecessors, 0);
                offer(out, start, found, successors.values[taken][place] & 255);
            }
            // The same set, taken as a cell: it draws if it is blocked and the rules say so.
            if (row.whenBlocked != Ending.NONE && !row.whenBlocked.isLoss() && row.moveCount(men) == 0) {
                out[start + successor] = (byte) PackedValue.DRAW_SCORE;
            }
        }
    }

    private void offer(byte[] out, int start, int predecessorCount, int score) {
        for (int i = 0; i < predecessorCount; i++) {
            int known = out[start + predecessors[i]] & 255;
            out[start + predecessors[i]] = (byte) Branchless.max(known, score);
        }
    }
}
