package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Edges;
import dev.morris.bitboard.Ending;
import dev.morris.bitboard.Graph;
import dev.morris.bitboard.Material;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.Permutations;
import dev.morris.bitboard.SymmetrySearch;
import dev.morris.index.Bits;
import dev.morris.index.Orbits;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;

/**
 * Counts moves and generates un-moves within one row of a sliding sector, for one thread.
 *
 * <p>The mover's men appear in two forms. {@code men} is a bitboard, to which mills and edges apply. A {@code squeezed}
 * set has the waiter's points left out (PEXT), and its colex rank is a column. A move keeps the number of men, so a
 * successor is a column too. Every such move can be reversed, so an un-move is a move by a man that can have moved
 * last.
 */
final class RowMoves {
    static final int BATCH = 256;

    final Sector sector;

    /** Whether men hop or fly, so that the edges do not tell their moves. */
    final boolean leaps;

    final boolean flies;

    /** What becomes of a cell without a slide. With a man in hand it is lost, unless a placement saves it. */
    final Ending whenBlocked;

    /** No cell has more moves, and no successor more predecessors. */
    final int mostMoves;

    /** The waiter's men under each symmetry. */
    final int[] waiterImages = new int[SymmetrySearch.MOST_SYMMETRIES];

    /** By column, the mover's squeezed set. */
    final int[] squeezedSets;

    // Of the selected row.
    int number;
    int waiter;
    int free;
    int firstCell;

    /** The most men that a move can take from this waiter. */
    int mostTaken;

    private final Mechanics mechanics;
    private final Edges edges;
    private final Permutations symmetries;
    private final Orbits waiters;
    private final int moverMen;
    private final int mostTakenInSector;
    private final boolean passes;

    /** By edge, its two points as a squeezed set: a slide is an XOR with them. */
    private final int[] squeezedEnds = new int[Graph.MOST_STEPS];

    private final int[] batchSets = new int[BATCH];
    private final long[] batchEdges = new long[BATCH];
    private long openEdges;

    RowMoves(SolveContext context, Sector sector) {
        Material material = sector.material();
        this.sector = sector;
        this.mechanics = context.mechanics;
        this.edges = mechanics.edges();
        this.symmetries = context.symmetries;
        this.waiters = sector.waiters();
        this.moverMen = material.mover();
        this.squeezedSets = context.orbitTable(moverMen).sets;
        this.leaps = mechanics.leaps(material);
        this.flies = mechanics.flies(moverMen, material.moverHand());
        this.whenBlocked =
                sector.allows(Action.PLACE) ? Ending.BLOCKED : mechanics.whenBlocked(moverMen + material.waiter());
        this.passes = whenBlocked == Ending.NONE;
        this.mostMoves = Math.max(1, mechanics.mostMoves(material));
        this.mostTakenInSector = sector.mostTaken(Action.MOVE);
    }

    void select(int row) {
        number = row;
        waiter = waiters.representative(row);
        firstCell = row * sector.columns();
        free = mechanics.allPoints() ^ waiter;
        mostTaken = Math.min(mostTakenInSector, mechanics.mostTaken(waiter));
        for (int symmetry = 0; symmetry < symmetries.count(); symmetry++) {
            waiterImages[symmetry] = symmetries.apply(symmetry, waiter);
        }
        openEdges = edges.avoiding(waiter);
        for (long rest = openEdges; rest != 0; rest &= rest - 1) {
            int edge = Long.numberOfTrailingZeros(rest);
            int ends = edges.ends(edge);
            squeezedEnds[edge] = squeezed(ends & -ends) | squeezed(ends & (ends - 1));
        }
    }

    /** Takes a single free point. */
    private int squeezed(int point) {
        return 1 << Integer.bitCount(free & (point - 1));
    }

    /** The mover's men in a column. */
    int men(int column) {
        return Bits.spread(squeezedSets[column], free);
    }

    /** The men that would have captured, had they moved last. */
    int millClosers(int men) {
        return mostTaken == 0 ? 0 : mechanics.milled(men);
    }

    /** Those of them that would have taken exactly so many. */
    int millClosersTaking(int men, int taken) {
        int twice = mostTaken == 2 ? mechanics.milledTwice(men) : 0;
        return taken == 2 ? twice : millClosers(men) ^ twice;
    }

    /** Where one of the men can go. */
    int targets(int men, int from) {
        return mechanics.targets(from, men | waiter, flies);
    }

    /** The edges that these men can slide along. */
    long slides(int men) {
        return edges.leaving(men) & openEdges;
    }

    /** The slides, hops and flights of these men; one that captures counts once, whatever it takes. */
    int moveCount(int men) {
        if (!leaps) {
            return Long.bitCount(slides(men));
        }
        int count = 0;
        for (int rest = men; rest != 0; rest &= rest - 1) {
            count += Integer.bitCount(targets(men, Integer.numberOfTrailingZeros(rest)));
        }
        return count;
    }

    /** Writes the predecessors by a quiet move of a batch of successors to {@code out}, and returns their number. */
    int quietPredecessors(int[] successors, int first, int count, int[] out) {
        int found = 0;
        if (leaps || passes) {
            for (int i = 0; i < count; i++) {
                int men = men(successors[first + i]);
                found = quietPredecessors(successors[first + i], men, men ^ millClosers(men), out, found);
            }
            return found;
        }
        // Two loops, so that the mispredicted end of each loop over edges throws little other work away.
        for (int i = 0; i < count; i++) {
            batchSets[i] = squeezedSets[successors[first + i]];
            int men = Bits.spread(batchSets[i], free);
            batchEdges[i] = slides(men) & ~edges.leaving(millClosers(men));
        }
        for (int i = 0; i < count; i++) {
            found = slidePredecessors(batchSets[i], batchEdges[i], out, found);
        }
        return found;
    }

    /** As {@link #predecessors}, for moves that take nothing. A blocked side that passes is its own predecessor. */
    int quietPredecessors(int successor, int men, int moved, int[] out, int length) {
        if (passes && moveCount(men) == 0) {
            out[length] = successor;
            return length + 1;
        }
        return predecessors(successor, men, moved, out, length);
    }

    /** Appends each column from which one of the {@code moved} men can have come, and returns the new length. */
    int predecessors(int successor, int men, int moved, int[] out, int length) {
        int squeezed = squeezedSets[successor];
        if (leaps) {
            return leapPredecessors(squeezed, men, moved, out, length);
        }
        return slidePredecessors(squeezed, slides(men) & edges.leaving(moved), out, length);
    }

    private int slidePredecessors(int squeezed, long slides, int[] out, int length) {
        int end = length;
        for (long rest = slides; rest != 0; rest &= rest - 1) {
            out[end++] = Subsets.rank(squeezed ^ squeezedEnds[Long.numberOfTrailingZeros(rest)], moverMen);
        }
        return end;
    }

    private int leapPredecessors(int squeezed, int men, int moved, int[] out, int length) {
        int end = length;
        int empty = squeezed ^ ((1 << Integer.bitCount(free)) - 1);
        for (int rest = moved; rest != 0; rest &= rest - 1) {
            int others = squeezed ^ squeezed(rest & -rest);
            int predecessors = flies ? empty : Bits.squeeze(targets(men, Integer.numberOfTrailingZeros(rest)), free);
            for (; predecessors != 0; predecessors &= predecessors - 1) {
                out[end++] = Subsets.rank(others | (predecessors & -predecessors), moverMen);
            }
        }
        return end;
    }
}
