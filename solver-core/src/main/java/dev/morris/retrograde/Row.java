package dev.morris.retrograde;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.Symmetries;
import dev.morris.index.Bits;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;

/**
 * One thread's view of a row: the board as the mover sees it while the waiter's men stand still. Like the rest of this
 * package, it numbers points as the {@link dev.morris.index.Layout} does.
 *
 * <p>The mover's men appear in two forms. <em>Men</em> is a bitboard, which knows the mills and edges. A <em>squeezed</em>
 * set has the waiter's points left out, and its rank is a column. An <em>arrival</em> is the rank of the mover's squeezed
 * set just after a move; when men slide, arrivals and columns are the same numbers.
 */
final class Row {
    /** No arrival has more origins: three men that fly from any of 18 points. */
    static final int MOST_ORIGINS = 54;

    final Sector sector;
    final Mechanics mechanics;
    final int arrivals;

    /** The waiter's men under each symmetry. */
    final int[] waiterImages = new int[16];

    int waiter;
    int free;
    int firstCell;

    private final Edges edges;
    private final Symmetries symmetries;
    private final int[] squeezedSets;
    private final int freePoints;
    private final boolean captures;
    private final int moverMen;
    private final boolean flies;
    private final int[] squeezedEnds = new int[Integer.SIZE];
    private int openEdges;

    Row(Sector sector, Edges edges) {
        this.sector = sector;
        this.edges = edges;
        this.mechanics = sector.index().layout().mechanics();
        this.symmetries = sector.index().layout().symmetries();
        this.squeezedSets =
                sector.index().classes(sector.material().moverAfterMove()).sets();
        this.moverMen = sector.material().mover();
        this.freePoints = mechanics.points() - sector.material().waiter();
        this.arrivals = Subsets.count(freePoints, sector.material().moverAfterMove());
        this.flies = mechanics.flies(moverMen);
        this.captures = mechanics.canCapture(sector.material());
    }

    /** A way through the arrivals, and those of them that may have captured. */
    Sweep newSweep() {
        return new Sweep(sector.index(), freePoints, sector.material().moverAfterMove(), captures);
    }

    void select(int row) {
        waiter = sector.waiters().representative(row);
        firstCell = row * sector.columns();
        free = mechanics.allPoints() ^ waiter;
        for (int symmetry = 0; symmetry < symmetries.count(); symmetry++) {
            waiterImages[symmetry] = symmetries.apply(symmetry, waiter);
        }
        openEdges = edges.avoiding(waiter);
        for (int rest = openEdges; rest != 0; rest &= rest - 1) {
            int edge = Integer.numberOfTrailingZeros(rest);
            squeezedEnds[edge] = Bits.squeeze(edges.ends(edge), free);
        }
    }

    /** Whether the waiter has already won with a line, whatever the mover's men are. */
    boolean isLost() {
        return !mechanics.captures() && mechanics.milled(waiter) != 0;
    }

    /** The mover's men at an arrival. */
    int men(int arrival) {
        return Bits.spread(squeezedSets[arrival], free);
    }

    /** Those of the men that would have captured by arriving where they stand. */
    int capturing(int men) {
        return captures ? mechanics.milled(men) : 0;
    }

    /** An upper bound for {@link #moveCount}. */
    int mostMoves() {
        return flies ? moverMen * (freePoints - moverMen) : Integer.SIZE;
    }

    /** The slides or flights of these men; one that captures counts once, whichever man it takes. */
    int moveCount(int men) {
        return flies ? mostMoves() : Integer.bitCount(edges.leaving(men) & openEdges);
    }

    /**
     * Un-moves: appends every column from which one of the {@code moved} men can have slid or flown to this arrival, and
     * returns the new length. Such moves go both ways, so these are also the arrivals that those men can reach.
     */
    int origins(int arrival, int men, int moved, int[] out, int length) {
        int squeezed = squeezedSets[arrival];
        if (flies) {
            return flightOrigins(squeezed, Bits.squeeze(moved, free), out, length);
        }
        int end = length;
        for (int rest = edges.leaving(men) & edges.leaving(moved) & openEdges; rest != 0; rest &= rest - 1) {
            out[end++] = Subsets.rank(squeezed ^ squeezedEnds[Integer.numberOfTrailingZeros(rest)], moverMen);
        }
        return end;
    }

    private int flightOrigins(int squeezed, int moved, int[] out, int length) {
        int end = length;
        for (int rest = moved; rest != 0; rest &= rest - 1) {
            int others = squeezed ^ (rest & -rest);
            for (int empty = squeezed ^ ((1 << freePoints) - 1); empty != 0; empty &= empty - 1) {
                out[end++] = Subsets.rank(others | (empty & -empty), moverMen);
            }
        }
        return end;
    }
}
