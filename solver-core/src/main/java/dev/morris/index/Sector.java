package dev.morris.index;

import dev.morris.bitboard.Material;
import dev.morris.bitboard.Symmetries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The positions with one material, as a grid of cells. The row is the class of the waiter's men, and the column is the
 * rank of the mover's men among the points left free. A move changes only the mover's men, so it stays within a row.
 *
 * <p>A row whose waiter is itself symmetric holds some positions more than once, all with the same value.
 */
public final class Sector {
    private final Index index;
    private final Layout layout;
    private final Symmetries symmetries;
    private final @Nullable SmallBoardCells shortcut;
    private final int id;
    private final Material material;
    private final int moverMen;
    private final int rows;
    private final int columns;

    // Found on first use. A race finds it twice, and its fields are final.
    private @Nullable Classes waiters;

    Sector(Index index, @Nullable SmallBoardCells shortcut, int id, Material material, int rows) {
        this.index = index;
        this.layout = index.layout();
        this.symmetries = layout.symmetries();
        this.shortcut = shortcut;
        this.id = id;
        this.material = material;
        this.moverMen = material.mover();
        this.rows = rows;
        this.columns = Subsets.count(index.mechanics().points() - material.waiter(), moverMen);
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

    public int size() {
        return Math.multiplyExact(rows, columns);
    }

    /** The number of ways to put the men on the board. */
    public long arrangements() {
        return (long) Subsets.count(index.mechanics().points(), material.waiter()) * columns;
    }

    /** Here, and in {@link #mover} and {@link #waiter}, points have the board's numbers and not the layout's. */
    public int cell(int mover, int waiter) {
        if (shortcut != null) {
            return shortcut.cell(mover, waiter, moverMen, columns);
        }
        long entry = waiters().entry(layout.fromBoard(waiter));
        int image = symmetries.apply(Classes.firstSymmetry(entry), layout.fromBoard(mover));
        return Classes.row(entry) * columns + Subsets.rank(Bits.squeeze(image, Classes.free(entry)), moverMen);
    }

    public int mover(int cell) {
        int free = index.mechanics().allPoints() ^ representative(cell);
        return layout.toBoard(Bits.spread(index.classes(moverMen).sets()[cell % columns], free));
    }

    public int waiter(int cell) {
        return layout.toBoard(representative(cell));
    }

    private int representative(int cell) {
        return waiters().representative(cell / columns);
    }

    /** How many arrangements a cell stands for when every cell is counted: the size of its waiter's class. */
    public int weight(int cell) {
        return symmetries.count()
                / Integer.bitCount(Classes.symmetries(waiters().entry(representative(cell))));
    }

    /** Where a move that takes nothing leads. */
    public Sector afterQuietMove() {
        Sector next = index.sector(material.afterQuietMove());
        if (next == null) {
            throw new IllegalStateException("no sector follows " + this);
        }
        return next;
    }

    /** Where a capture leads, or null if there can be none or it ends the game. */
    public @Nullable Sector afterCapture() {
        return index.mechanics().canCapture(material) ? index.sector(material.afterCapture()) : null;
    }

    /** The one or two sectors that moves lead to. */
    public List<Sector> successors() {
        Sector afterCapture = afterCapture();
        return afterCapture == null ? List.of(afterQuietMove()) : List.of(afterQuietMove(), afterCapture);
    }

    /** The sum of the sectors' sizes. */
    public static long cells(List<Sector> sectors) {
        long cells = 0;
        for (Sector sector : sectors) {
            cells += sector.size();
        }
        return cells;
    }

    public Classes waiters() {
        Classes found = waiters;
        if (found == null) {
            found = index.classes(material.waiter());
            waiters = found;
        }
        return found;
    }

    @Override
    public String toString() {
        String hands =
                material.isPlacing() ? ", " + material.moverHand() + " and " + material.waiterHand() + " in hand" : "";
        return material.mover() + " against " + material.waiter() + " men" + hands;
    }
}
