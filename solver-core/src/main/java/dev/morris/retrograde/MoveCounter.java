package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Mechanics;
import dev.morris.index.Subsets;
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

    /** The same as {@link #lowEdges}, by the number of men and then by rank. */
    private final long[][] rankedLowEdges;

    MoveCounter(SolveContext context, SlidingSector sliding, Bands bands) {
        this.mechanics = context.mechanics;
        this.successors = new SuccessorValues(context, sliding.sector, Action.MOVE, bands, sliding.captures);
        this.solver = new RowSolver(context, sliding);
        this.row = solver.row;
        this.cells = sliding.cells;
        this.columns = row.sector.columns();
        this.fewestMoves = row.whenBlocked.isLoss() ? 0 : 1;
        int lowPoints = row.sector.freePoints() / 2;
        this.lowEdges = new long[1 << lowPoints];
        this.highEdges = new long[1 << (row.sector.freePoints() - lowPoints)];
        this.rankedLowEdges = new long[lowPoints + 1][];
        for (int men = 0; men <= lowPoints; men++) {
            rankedLowEdges[men] = new long[Subsets.count(lowPoints, men)];
        }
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

    /** In colex order, the columns with the same high half are consecutive, and run through the low halves by rank. */
    private void countSlides() {
        tabulate(highEdges, tabulate(lowEdges, row.free));
        for (int low = 0; low < lowEdges.length; low++) {
            rankedLowEdges[Integer.bitCount(low)][Subsets.rank(low, Integer.bitCount(low))] = lowEdges[low];
        }
        for (int column = 0; column < columns; ) {
            int squeezed = row.squeezedSets[column];
            long[] lows = rankedLowEdges[Integer.bitCount(squeezed & (lowEdges.length - 1))];
            countSlides(lows, highEdges[squeezed >>> (rankedLowEdges.length - 1)], row.firstCell + column);
            column += lows.length;
        }
    }

    private void countSlides(long[] lows, long high, int firstCell) {
        for (int i = 0; i < lows.length; i++) {
            cells[firstCell + i] = counter(Long.bitCount(lows[i] ^ high));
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
        return (byte) (solver.counterBase + Math.max(moves, fewestMoves));
    }
}
