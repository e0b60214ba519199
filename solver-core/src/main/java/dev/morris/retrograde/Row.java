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
 * One thread's view of a row in which men move: the board as the mover sees it while the waiter's men stand still.
 *
 * <p>The mover's men appear in two forms. <em>Men</em> is a bitboard, which knows the mills and edges. A <em>squeezed</em>
 * set has the waiter's points left out, and its rank is a column. A move keeps the number of men, so its arrival is a
 * column too.
 */
final class Row {
    static final int BATCH = 256;

    final Sector sector;

    /** Whether men hop or fly, so that the edges do not tell their moves. */
    final boolean leaps;

    final boolean flies;

    /** What becomes of a cell without a slide. With a man in hand it is lost, unless a placement saves it. */
    final Ending whenBlocked;

    /** No cell has more moves, and no arrival more origins. */
    final int mostMoves;

    /** The waiter's men under each symmetry. */
    final int[] waiterImages = new int[SymmetrySearch.MOST_SYMMETRIES];

    /** By column. */
    final int[] squeezedSets;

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
    private final int[] squeezedEnds = new int[Graph.MOST_STEPS];
    private final int[] batchSets = new int[BATCH];
    private final long[] batchEdges = new long[BATCH];
    private long openEdges;

    Row(Workspace space, Sector sector) {
        Material material = sector.material();
        this.sector = sector;
        this.mechanics = space.mechanics;
        this.edges = mechanics.edges();
        this.symmetries = space.symmetries;
        this.waiters = sector.waiters();
        this.moverMen = material.mover();
        this.squeezedSets = space.orbitTable(moverMen).sets;
        this.leaps = mechanics.leaps(material);
        this.flies = mechanics.flies(moverMen, material.moverHand());
        this.whenBlocked =
                sector.allows(Action.PLACE) ? Ending.BLOCKED : mechanics.whenBlocked(moverMen + material.waiter());
        this.passes = whenBlocked == Ending.NONE;
        this.mostMoves = Math.max(1, mechanics.mostMoves(material));
        this.mostTakenInSector = sector.mostTaken(Action.MOVE);
    }

    void select(int row) {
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

    /** Those of the men that would have captured by arriving where they stand. */
    int closers(int men) {
        return mostTaken == 0 ? 0 : mechanics.milled(men);
    }

    /** Those of them that would have taken exactly so many. */
    int takers(int men, int taken) {
        int twice = mostTaken == 2 ? mechanics.milledTwice(men) : 0;
        return taken == 2 ? twice : closers(men) ^ twice;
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

    /** The quiet origins of a batch of arrivals, one after the other. Returns their number. */
    int quietOrigins(int[] arrivals, int first, int count, int[] out) {
        int found = 0;
        if (leaps || passes) {
            for (int i = 0; i < count; i++) {
                int men = men(arrivals[first + i]);
                found = quietOrigins(arrivals[first + i], men, men ^ closers(men), out, found);
            }
            return found;
        }
        // All edges are found first: the loop over them ends unpredictably, and then has little to redo.
        for (int i = 0; i < count; i++) {
            batchSets[i] = squeezedSets[arrivals[first + i]];
            int men = Bits.spread(batchSets[i], free);
            batchEdges[i] = slides(men) & ~edges.leaving(closers(men));
        }
        for (int i = 0; i < count; i++) {
            found = slideOrigins(batchSets[i], batchEdges[i], out, found);
        }
        return found;
    }

    /** As {@link #origins}, for the men that took nothing. A blocked side that passes is its own origin. */
    int quietOrigins(int arrival, int men, int moved, int[] out, int length) {
        if (passes && moveCount(men) == 0) {
            out[length] = arrival;
            return length + 1;
        }
        return origins(arrival, men, moved, out, length);
    }

    /** Un-moves: appends every column from which one of the {@code moved} men can have come, and returns the new length. */
    int origins(int arrival, int men, int moved, int[] out, int length) {
        int squeezed = squeezedSets[arrival];
        if (leaps) {
            return leapOrigins(squeezed, men, moved, out, length);
        }
        return slideOrigins(squeezed, slides(men) & edges.leaving(moved), out, length);
    }

    private int slideOrigins(int squeezed, long slides, int[] out, int length) {
        int end = length;
        for (long rest = slides; rest != 0; rest &= rest - 1) {
            out[end++] = Subsets.rank(squeezed ^ squeezedEnds[Long.numberOfTrailingZeros(rest)], moverMen);
        }
        return end;
    }

    private int leapOrigins(int squeezed, int men, int moved, int[] out, int length) {
        int end = length;
        int empty = squeezed ^ ((1 << Integer.bitCount(free)) - 1);
        for (int rest = moved; rest != 0; rest &= rest - 1) {
            int others = squeezed ^ squeezed(rest & -rest);
            int origins = flies ? empty : Bits.squeeze(targets(men, Integer.numberOfTrailingZeros(rest)), free);
            for (; origins != 0; origins &= origins - 1) {
                out[end++] = Subsets.rank(others | (origins & -origins), moverMen);
            }
        }
        return end;
    }
}
