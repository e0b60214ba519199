package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Mechanics;
import java.util.Arrays;

/** Starts a sliding sector off, a band at a time: gives each cell its number of moves, and then its exits. */
final class MoveCounter {
    private final Mechanics mechanics;
    private final Arrivals arrivals;
    private final SlidingRow solver;
    private final Row row;
    private final byte[] cells;
    private final int columns;

    /** A blocked cell that is not lost counts one move: its pass, or one that never loses. */
    private final int fewestMoves;

    // For each half of a squeezed set, the open edges that its men touch an odd number of times. Their XOR is the
    // slides.
    private final long[] lowEdges;
    private final long[] highEdges;

    MoveCounter(Workspace space, Arrivals arrivals, SlidingRow solver, byte[] cells) {
        this.mechanics = space.mechanics;
        this.arrivals = arrivals;
        this.solver = solver;
        this.row = solver.row;
        this.cells = cells;
        this.columns = row.sector.columns();
        this.fewestMoves = row.whenBlocked.isLoss() ? 0 : 1;
        this.lowEdges = new long[1 << (row.sector.freePoints() / 2)];
        this.highEdges = new long[1 << ((row.sector.freePoints() + 1) / 2)];
    }

    void open(int number) {
        Band band = arrivals.band;
        for (arrivals.select(number); row.sector.mostTaken(Action.MOVE) > 0 && band.nextBatch(); ) {
            arrivals.gatherCaptures();
        }
        for (int lane = 0; lane < band.lanes; lane++) {
            row.select(band.rows[lane]);
            if (mechanics.hasWon(row.waiter)) {
                solver.loseRow(band.rows[lane]);
                continue;
            }
            if (row.flies) {
                Arrays.fill(cells, row.firstCell, row.firstCell + columns, counter(row.moveCount(row.men(0))));
            } else if (row.leaps) {
                countLeaps();
            } else {
                countSlides();
            }
            solver.takeExits(band.rows[lane], arrivals.values, band.place(lane, 0));
        }
    }

    private void countSlides() {
        tabulate(highEdges, tabulate(lowEdges, row.free));
        int lowPoints = Integer.numberOfTrailingZeros(lowEdges.length);
        for (int column = 0, first = row.firstCell; column < columns; column++) {
            int squeezed = row.squeezedSets[column];
            long slides = lowEdges[squeezed & (lowEdges.length - 1)] ^ highEdges[squeezed >>> lowPoints];
            cells[first + column] = counter(Long.bitCount(slides));
        }
    }

    /** Fills a table for the lowest of some points, and returns the others. */
    private int tabulate(long[] table, int points) {
        int rest = points;
        for (int bit = 1; bit < table.length; bit *= 2, rest &= rest - 1) {
            long edges = row.slides(rest & -rest);
            for (int below = 0; below < bit; below++) {
                table[bit + below] = table[below] ^ edges;
            }
        }
        return rest;
    }

    private void countLeaps() {
        for (int column = 0; column < columns; column++) {
            cells[row.firstCell + column] = counter(row.moveCount(row.men(column)));
        }
    }

    private byte counter(int moves) {
        return (byte) (solver.exhausted + moves + ((moves - 1) >>> 31 & fewestMoves));
    }
}
