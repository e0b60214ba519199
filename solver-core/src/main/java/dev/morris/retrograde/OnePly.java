package dev.morris.retrograde;

import dev.morris.index.Code;
import dev.morris.index.Sector;
import java.util.Arrays;

/**
 * Values a row from the values after its moves. That alone solves a placing sector, whose moves all lead to other
 * sectors. In any sector it also recovers the wins from stored losses, and checks finished values.
 */
final class OnePly {
    private final Row row;
    private final Children children;
    private final byte[] afterQuietMove;

    /** The best score so far of each column. */
    private final byte[] best;

    private final int[] men = new int[Children.BATCH];
    private final int[] scores = new int[Children.BATCH];
    private final int[] capturingMen = new int[Children.BATCH];
    private final int[] capturingArrivals = new int[Children.BATCH];
    private final int[] origins = new int[Row.MOST_ORIGINS];

    OnePly(Sector sector, Edges edges, Codes codes) {
        this.row = new Row(sector, edges);
        this.children = new Children(row, codes.afterCapture(sector));
        this.afterQuietMove = codes.of(sector.afterQuietMove());
        this.best = new byte[sector.columns()];
    }

    /** The codes of a row's cells, in an array that the next call reuses. */
    byte[] evaluate(int rowNumber) {
        row.select(rowNumber);
        children.findVictims();
        Arrays.fill(best, (byte) Code.NO_MOVE_SCORE);
        for (int first = 0; first < row.arrivals && !row.isLost(); first += Children.BATCH) {
            int count = Math.min(Children.BATCH, row.arrivals - first);
            offerQuietMoves(first, count);
            offerCaptures(first, count);
        }
        for (int column = 0; column < best.length; column++) {
            best[column] = (byte) Code.ofBestScore(best[column]);
        }
        return best;
    }

    private void offerQuietMoves(int first, int count) {
        for (int i = 0; i < count; i++) {
            men[i] = row.men(first + i);
        }
        children.scoreQuiet(men, count, afterQuietMove, scores);
        int banned = row.waiter == 0 ? row.mechanics.bannedOpenings() : 0;
        for (int i = 0; i < count; i++) {
            if ((men[i] & banned) == 0) {
                offer(row.quietOrigins(first + i, origins, 0), scores[i]);
            }
        }
    }

    private void offerCaptures(int first, int count) {
        int captures = 0;
        for (int i = 0; i < count; i++) {
            capturingMen[captures] = men[i];
            capturingArrivals[captures] = first + i;
            captures += -row.capturing(men[i]) >>> 31;
        }
        children.scoreCaptures(capturingMen, captures, scores);
        for (int i = 0; i < captures; i++) {
            offer(row.origins(capturingArrivals[i], row.capturing(capturingMen[i]), origins, 0), scores[i]);
        }
    }

    private void offer(int count, int score) {
        for (int i = 0; i < count; i++) {
            best[origins[i]] = (byte) Math.max(best[origins[i]] & 255, score);
        }
    }
}
