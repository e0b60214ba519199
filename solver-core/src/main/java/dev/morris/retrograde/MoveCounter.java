package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Mechanics;
import dev.morris.index.Branchless;
import java.util.Arrays;

/** The first pass over a sliding sector: gives each cell its number of moves, and then applies its exits. */
final class MoveCounter {
    private final Mechanics mechanics;
    private final SuccessorValues successors;
    private final RowSolver solver;
    private final RowMoves row;
    private final byte[] cells;
    private final int columns;

    /** The count of a blocked cell: 0 if it is lost, else 1, for its pass or to keep it a draw. */
    private final int fewestMoves;

    // By the low and the high half of a squeezed set, the XOR of its men's open edges. An edge between two of the
    // mover's men cancels out, so what is left are the slides.
    private final long[] lowEdges;
    private final long[] highEdges;

    MoveCounter(SolveContext context, SlidingSector sliding, Bands bands) {
        this.mechanics = context.mechanics;
        this.successors = new SuccessorValues(context, sliding.sector, Action.MOVE, bands, sliding.captures);
        this.solver = new RowSolver(context, sliding);
        this.row = solver.row;
        this.cells = sliding.cells;
        this.columns = row.sector.columns();
        this.fewestMoves = row.whenBlocked.isLoss() ? 0 : 1;
        this.lowEdges = new long[1 << (row.sector.freePoints() / 2)];
        this.highEdges = new long[1 << ((row.sector.freePoints() + 1) / 2)];
    }

    void count(int number) {
        Band band = successors.band;
        successors.select(number);
        while (row.sector.mostTaken(Action.MOVE) > 0 && band.nextBatch()) {
            successors.gatherCaptures();
        }
        for (int lane = 0; lane < band.lanes; lane++) {
            row.select(band.rows[lane]);
            if (mechanics.hasWon(row.waiter)) {
                solver.loseRow();
                continue;
            }
            if (row.flies) {
                Arrays.fill(cells, row.firstCell, row.firstCell + columns, counter(row.moveCount(row.men(0))));
            } else if (row.leaps) {
                countLeaps();
            } else {
                countSlides();
            }
            solver.applyExits(successors.values, band.place(lane, 0));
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
        return (byte) (solver.counterBase + moves + (Branchless.oneIfLess(moves, 1) & fewestMoves));
    }
}
