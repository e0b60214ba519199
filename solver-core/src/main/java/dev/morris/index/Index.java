package dev.morris.index;

import dev.morris.bitboard.Material;
import dev.morris.bitboard.Mechanics;
import dev.morris.rules.Board;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The sectors of a variant. Positions are relative to the side to move, so colours need no index. Thread-safe. */
public final class Index {
    private static final Map<Variant, Index> SHARED = new ConcurrentHashMap<>();

    /** Up to this many cells, a variant is solved in a moment and its values fit any heap. */
    private static final long MOST_SMALL_CELLS = 1 << 24;

    private final Variant variant;
    private final Mechanics mechanics;
    private final Layout layout;
    private final List<Sector> sectors;
    private final @Nullable Sector[] byMaterial = new Sector[Material.KEYS];
    private final boolean large;

    // Each is built on first use. A race builds it twice, and its fields are final.
    private final @Nullable Classes[] classesBySize;

    /** An index that shares nothing with any other. */
    public Index(Variant variant) {
        this.variant = variant;
        this.mechanics = mechanicsOf(variant);
        this.layout = new Layout(variant.board(), mechanics);
        this.classesBySize = new Classes[variant.menPerSide() + 1];
        int[] rows = layout.symmetries().classesBySize();
        SmallBoardCells shortcut =
                mechanics.points() <= SmallBoardCells.MOST_POINTS ? new SmallBoardCells(this, layout) : null;
        List<Sector> found = new ArrayList<>();
        for (Material material : mechanics.materials()) {
            Sector sector = new Sector(this, shortcut, found.size(), material, rows[material.waiter()]);
            byMaterial[material.key()] = sector;
            found.add(sector);
        }
        this.sectors = List.copyOf(found);
        this.large = Sector.cells(sectors) > MOST_SMALL_CELLS;
    }

    private static Mechanics mechanicsOf(Variant variant) {
        Board board = variant.board();
        int[] neighbours = new int[board.size()];
        for (int point = 0; point < neighbours.length; point++) {
            neighbours[point] = board.neighbours(point);
        }
        List<Integer> millList = board.mills();
        int[] mills = new int[millList.size()];
        for (int mill = 0; mill < mills.length; mill++) {
            mills[mill] = millList.get(mill);
        }
        return new Mechanics(
                neighbours,
                mills,
                variant.menPerSide(),
                variant.captures(),
                variant.flying(),
                variant.bannedOpenings());
    }

    public static Index of(Variant variant) {
        if (!SHARED.containsKey(variant)) {
            SHARED.putIfAbsent(variant, new Index(variant));
        }
        return Objects.requireNonNull(SHARED.get(variant));
    }

    public Variant variant() {
        return variant;
    }

    /** The moves of positions, whose points have the board's numbers. */
    public Mechanics mechanics() {
        return mechanics;
    }

    public Layout layout() {
        return layout;
    }

    /** Every sector, the start's first. */
    public List<Sector> sectors() {
        return sectors;
    }

    /** Whether the variant is too large to solve unasked or to hold whole in memory. */
    public boolean isLarge() {
        return large;
    }

    /** The sector with these numbers of men, or null if no game goes on from them. */
    public @Nullable Sector sector(int mover, int waiter, int moverHand, int waiterHand) {
        boolean fitsKey =
                ((mover | waiter | moverHand | waiterHand) & ~15) == 0 && ((moverHand - waiterHand) & ~1) == 0;
        return fitsKey ? byMaterial[Material.key(mover, waiter, moverHand, waiterHand)] : null;
    }

    public @Nullable Sector sector(Material material) {
        return sector(material.mover(), material.waiter(), material.moverHand(), material.waiterHand());
    }

    public Classes classes(int size) {
        Classes classes = classesBySize[size];
        if (classes == null) {
            classes = new Classes(mechanics.points(), size, layout.symmetries());
            classesBySize[size] = classes;
        }
        return classes;
    }
}
