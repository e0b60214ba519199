package dev.morris.index;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Material;
import dev.morris.bitboard.PackedMove;
import dev.morris.bitboard.PackedPosition;
import dev.morris.bitboard.Permutations;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All positions with the same numbers of men on the board and in hand, as a grid of <em>cells</em> numbered row by row.
 * The row is the orbit of the waiter's men, and the column is the colex rank of the mover's men among the points left
 * free.
 *
 * <p>A row whose waiter is itself symmetric (has a stabiliser beyond the identity) holds some positions in several
 * cells, all with the same value.
 */
public final class Sector {
    /** A little under Java's longest array, so that a cell's number can be rounded up without overflow. */
    private static final int MOST_CELLS = Integer.MAX_VALUE - (1 << 20);

    private static final int MOST_COLUMNS_LISTED = 1 << 12;

    private final Index index;
    private final Permutations fromBoard;
    private final int allPoints;
    private final int id;
    private final Material material;
    private final int moverMen;
    private final int rows;
    private final int columns;

    /** By column, the squeezed set of the mover: made on first use, and only for short rows. */
    private volatile int @Nullable [] squeezedMovers;

    Sector(Index index, int id, Material material, int rows) {
        this.index = index;
        this.fromBoard = index.pointOrder().fromBoard;
        this.allPoints = index.mechanics().allPoints();
        this.id = id;
        this.material = material;
        this.moverMen = material.mover();
        this.rows = rows;
        this.columns = Subsets.count(freePoints(), moverMen);
    }

    /** The sector's place in {@link Index#sectors()}. */
    public int id() {
        return id;
    }

    public Index index() {
        return index;
    }

    public Material material() {
        return material;
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    /** The number of points that the waiter leaves to the mover. */
    public int freePoints() {
        return index.mechanics().points() - material.waiter();
    }

    public long cells() {
        return (long) rows * columns;
    }

    /** Whether an int can number the cells, also in a bitmap that pads each row to whole longs. */
    public boolean fitsArray() {
        return (long) rows * (columns + Long.SIZE) <= MOST_CELLS;
    }

    /** The number of cells of a sector that {@link #fitsArray}. */
    public int size() {
        return Math.multiplyExact(rows, columns);
    }

    /** The number of ways to put the men on the board. */
    public long arrangements() {
        return (long) Subsets.count(index.mechanics().points(), material.waiter()) * columns;
    }

    /** The cell of a position. Here, and in {@link #mover} and {@link #waiter}, points have the board's own numbers. */
    public int cell(int mover, int waiter) {
        int located = index.locate(waiter);
        int free = allPoints ^ fromBoard.apply(located & 15, waiter);
        int squeezed = Bits.squeeze(fromBoard.apply(located & 15, mover), free);
        return (located >>> 4) * columns + Subsets.rank(squeezed, moverMen);
    }

    /** The cell of a {@link PackedPosition}. */
    public int cell(long position) {
        return cell(PackedPosition.mover(position), PackedPosition.waiter(position));
    }

    public int mover(int cell) {
        int free = allPoints ^ waiters().representative(cell / columns);
        return index.pointOrder().toBoard(Bits.spread(squeezedMover(cell % columns), free));
    }

    private int squeezedMover(int column) {
        int[] listed = squeezedMovers;
        if (listed == null && columns <= MOST_COLUMNS_LISTED) {
            listed = Subsets.all(freePoints(), moverMen);
            squeezedMovers = listed;
        }
        return listed != null ? listed[column] : Subsets.unrank(column, moverMen);
    }

    public int waiter(int cell) {
        return index.pointOrder().toBoard(waiters().representative(cell / columns));
    }

    /** How many arrangements a cell stands for when every cell is counted: the size of its waiter's orbit. */
    public int weight(int cell) {
        return fromBoard.count() / Integer.bitCount(waiters().stabiliser(cell / columns));
    }

    public boolean allows(Action action) {
        return index.mechanics().allows(action, material.moverHand());
    }

    /** Whether both sides move, so that play can go round between this sector and its partner. */
    public boolean isSliding() {
        return allows(Action.MOVE) && after(Action.MOVE).allows(Action.MOVE);
    }

    /** The actions that the mover may take, placing first. */
    public List<Action> actions() {
        return !allows(Action.PLACE)
                ? List.of(Action.MOVE)
                : allows(Action.MOVE) ? List.of(Action.PLACE, Action.MOVE) : List.of(Action.PLACE);
    }

    /** The most men that an action can take. */
    public int mostTaken(Action action) {
        return index.mechanics().mostTaken(material, action);
    }

    /** Where an allowed action leads if it takes nothing. */
    public Sector after(Action action) {
        return Objects.requireNonNull(after(action, 0));
    }

    /** Where an allowed action leads if it takes so many men, or null if that ends the game. */
    public @Nullable Sector after(Action action, int taken) {
        int placed = action == Action.PLACE ? 1 : 0;
        // Spelt out, as a probe must not allocate a material.
        return index.sector(
                material.waiter() - taken, moverMen + placed, material.waiterHand(), material.moverHand() - placed);
    }

    /** The sector that a {@link PackedMove} leads to, or null if its capture ends the game. */
    public @Nullable Sector after(int move) {
        return after(PackedMove.action(move), Integer.bitCount(PackedMove.captures(move)));
    }

    /** The cell, in this sector, of the position after a move of these men. */
    public int cellAfter(int move, int mover, int waiter) {
        return cell(PackedMove.waiterAfter(move, waiter), PackedMove.moverAfter(move, mover));
    }

    /** The sectors that moves lead to. */
    public List<Sector> successors() {
        List<Sector> successors = new ArrayList<>();
        for (Action action : actions()) {
            for (int taken = 0; taken <= mostTaken(action); taken++) {
                Sector next = after(action, taken);
                if (next != null) {
                    successors.add(next);
                }
            }
        }
        return successors;
    }

    /** The sum of the sectors' cells. */
    public static long cells(List<Sector> sectors) {
        long cells = 0;
        for (Sector sector : sectors) {
            cells += sector.cells();
        }
        return cells;
    }

    public Orbits waiters() {
        return index.orbits(material.waiter());
    }

    @Override
    public String toString() {
        return material.toString();
    }
}
