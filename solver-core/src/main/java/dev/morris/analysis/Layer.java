package dev.morris.analysis;

import dev.morris.bitboard.Material;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.Permutations;
import dev.morris.index.Sector;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Some cells of one sector, with one side to move. A cell stands for an orbit: a position and its mirror images. Where
 * the waiter's men are symmetric, a row holds an orbit several times, and only the cell with the least mover counts.
 */
final class Layer {
    /** An orbit in bare bitboards, for work that needs no {@link Position}. */
    record Orbit(Layer layer, int mover, int waiter, int size) {
        Value valueIn(Tablebase tablebase) {
            Headcount men = layer.men;
            return men.turn() == Side.WHITE
                    ? tablebase.probe(mover, waiter, Side.WHITE, men.whiteHand(), men.blackHand())
                    : tablebase.probe(waiter, mover, Side.BLACK, men.whiteHand(), men.blackHand());
        }

        WeightedPosition weighted() {
            Headcount men = layer.men;
            Variant variant = layer.sector.index().variant();
            Position position = men.turn() == Side.WHITE
                    ? variant.position(mover, waiter, Side.WHITE, men.whiteHand(), men.blackHand())
                    : variant.position(waiter, mover, Side.BLACK, men.whiteHand(), men.blackHand());
            return new WeightedPosition(position.canonical(), size);
        }
    }

    final Sector sector;
    final Headcount men;

    private final Mechanics mechanics;
    private final Permutations symmetries;

    /** Null stands for every cell. */
    private final @Nullable Turns cells;

    Layer(Sector sector, Side turn, @Nullable Turns cells) {
        this.sector = sector;
        this.men = headcount(sector.material(), turn);
        this.mechanics = sector.index().mechanics();
        this.symmetries = mechanics.symmetries();
        this.cells = cells;
    }

    /** The sides that can be the mover in a sector. While they place in turn, the hands tell which. */
    static List<Side> turns(Sector sector) {
        Material men = sector.material();
        if (!men.hasMenInHand() || sector.index().variant().moveWhilePlacing()) {
            return List.of(Side.WHITE, Side.BLACK);
        }
        return List.of(men.moverHand() == men.waiterHand() ? Side.WHITE : Side.BLACK);
    }

    static Headcount headcount(Material men, Side turn) {
        return turn == Side.WHITE
                ? new Headcount(men.mover(), men.waiter(), turn, men.moverHand(), men.waiterHand())
                : new Headcount(men.waiter(), men.mover(), turn, men.waiterHand(), men.moverHand());
    }

    void forEachInRow(int row, Consumer<Orbit> action) {
        int first = row * sector.columns();
        int waiter = sector.waiter(first);
        int stabiliser = sector.waiters().stabiliser(row);
        for (int cell = first; cell < first + sector.columns(); cell++) {
            if (has(cell)) {
                offer(sector.mover(cell), waiter, stabiliser, action);
            }
        }
    }

    /** Passes on the cell's orbit, if the cell counts. */
    void ifPresent(int cell, Consumer<Orbit> action) {
        if (has(cell)) {
            int stabiliser = sector.waiters().stabiliser(cell / sector.columns());
            offer(sector.mover(cell), sector.waiter(cell), stabiliser, action);
        }
    }

    private boolean has(int cell) {
        return cells == null || (cells.get(cell) & Turns.of(men.turn())) != 0;
    }

    private void offer(int mover, int waiter, int stabiliser, Consumer<Orbit> action) {
        int keepingBoth = 1;
        for (int rest = stabiliser & ~1; rest != 0; rest &= rest - 1) {
            int image = symmetries.apply(Integer.numberOfTrailingZeros(rest), mover);
            if (image < mover) {
                return;
            }
            keepingBoth += image == mover ? 1 : 0;
        }
        if (!mechanics.hasWon(mover)) {
            action.accept(new Orbit(this, mover, waiter, symmetries.count() / keepingBoth));
        }
    }
}
