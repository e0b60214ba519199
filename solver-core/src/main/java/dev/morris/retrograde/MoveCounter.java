package dev.morris.retrograde;

import dev.morris.bitboard.Edges;
import dev.morris.bitboard.Mechanics;
import dev.morris.index.ByteLanes;

/** Starts a sliding sector off, a band at a time: gives each cell its number of moves, and then its exits. */
final class MoveCounter {
    private final Mechanics mechanics;
    private final Edges edges;
    private final Arrivals arrivals;
    private final Band band;
    private final SlidingRow solver;
    private final Row row;
    private final byte[] cells;

    /** A blocked cell that is not lost counts one move: its pass, or one that never loses. */
    private final int fewestMoves;

    // By lane: the edges that the waiter leaves open, and the row's first cell less the lane's first long in a plane.
    private final long[] openEdges = new long[1 << Band.LANE_BITS];
    private final int[] offsets = new int[1 << Band.LANE_BITS];

    MoveCounter(Workspace space, Arrivals arrivals, SlidingRow solver, byte[] cells) {
        this.mechanics = space.mechanics;
        this.edges = mechanics.edges();
        this.arrivals = arrivals;
        this.band = arrivals.band;
        this.solver = solver;
        this.row = solver.row;
        this.cells = cells;
        this.fewestMoves = row.whenBlocked.isLoss() ? 0 : 1;
    }

    void open(int number) {
        arrivals.select(number);
        for (int lane = 0; lane < band.lanes; lane++) {
            openEdges[lane] = edges.avoiding(band.waiters[lane]);
            offsets[lane] = band.rows[lane] * band.sets - band.place(lane, 0) / ByteLanes.COUNT;
        }
        while (band.nextBatch()) {
            arrivals.gatherCaptures();
            if (!row.leaps) {
                countSlides();
            }
        }
        for (int lane = 0; lane < band.lanes; lane++) {
            row.select(band.rows[lane]);
            if (row.leaps) {
                countLeaps();
            }
            if (mechanics.hasWon(row.waiter)) {
                solver.loseRow(band.rows[lane]);
            } else {
                solver.takeExits(band.rows[lane], arrivals.values, band.place(lane, 0));
            }
        }
    }

    private void countSlides() {
        int exhausted = solver.exhausted;
        for (int item = 0; item < band.count; item++) {
            long leaving = edges.leaving(band.men[item]);
            int base = band.baseRanks[item];
            int low = band.men[item] & 255;
            for (int at = band.runStarts[low], end = band.runStarts[low + 1]; at != end; at++) {
                int lane = band.runs[at] & Band.LANE_MASK;
                int moves = Math.max(fewestMoves, Long.bitCount(leaving & openEdges[lane]));
                cells[offsets[lane] + base + (band.runs[at] >>> Band.LANE_BITS) / ByteLanes.COUNT] =
                        (byte) (exhausted + moves);
            }
        }
    }

    private void countLeaps() {
        int flights = row.flies ? row.moveCount(row.men(0)) : 0;
        for (int column = 0; column < band.sets; column++) {
            int moves = row.flies ? flights : row.moveCount(row.men(column));
            cells[row.firstCell + column] = (byte) (solver.exhausted + Math.max(fewestMoves, moves));
        }
    }
}
