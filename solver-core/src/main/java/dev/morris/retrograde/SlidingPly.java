package dev.morris.retrograde;

import dev.morris.bitboard.Ending;
import dev.morris.index.ByteLanes;
import dev.morris.index.PackedValue;

/** Finds each cell's best slide, hop, flight or pass. Every arrival is scored once, and offers its score to its origins. */
final class SlidingPly implements OnePly {
    private final Row row;
    private final Arrivals arrivals;
    private final byte[] afterQuietMove;
    private final int[] origins;

    SlidingPly(Workspace space, Exits exits, Bands bands, byte[] afterQuietMove) {
        this.row = new Row(space, exits.sector);
        this.arrivals = exits.newArrivals(bands);
        this.afterQuietMove = afterQuietMove;
        this.origins = new int[row.mostMoves];
    }

    @Override
    public void score(int number, byte[] out, int offset) {
        Band band = arrivals.band;
        for (arrivals.select(number); band.nextBatch(); ) {
            arrivals.gather(afterQuietMove);
        }
        for (int lane = 0; lane < band.lanes; lane++) {
            row.select(band.rows[lane]);
            scoreRow(band.place(lane, 0), out, offset + lane * band.sets);
        }
    }

    private void scoreRow(int firstPlace, byte[] out, int start) {
        for (int arrival = 0; arrival < arrivals.band.sets; arrival++) {
            int men = row.men(arrival);
            int place = firstPlace + arrival * ByteLanes.COUNT;
            int closers = row.closers(men);
            offer(
                    out,
                    start,
                    row.quietOrigins(arrival, men, men ^ closers, origins, 0),
                    PackedValue.score(arrivals.values[0][place]));
            for (int taken = 1; closers != 0 && taken <= row.mostTaken; taken++) {
                int found = row.origins(arrival, men, row.takers(men, taken), origins, 0);
                offer(out, start, found, arrivals.values[taken][place] & 255);
            }
            if (row.whenBlocked != Ending.NONE && !row.whenBlocked.isLoss() && row.moveCount(men) == 0) {
                out[start + arrival] = (byte) PackedValue.DRAW_SCORE;
            }
        }
    }

    private void offer(byte[] out, int start, int originCount, int score) {
        for (int i = 0; i < originCount; i++) {
            int known = out[start + origins[i]] & 255;
            out[start + origins[i]] = (byte) (known - ((known - score) & ((known - score) >> 31)));
        }
    }
}
