package dev.morris.analysis;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.bitboard.Permutations;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Enumerates the positions that play from the start can reach, by flooding a bitmap of the index's cells.
 *
 * <p>The start and the rules are symmetric, so either all images of a position are reachable or none is, and one cell
 * can stand for them. Colours are not symmetric, as White starts: each sector has a bitmap for either side to move.
 */
final class Reachable {
    /** The cells of one sector with one side to move. Pending cells are seen, but their moves are not yet followed. */
    private record Layer(Sector sector, Side turn, BitSet seen, BitSet pending) {}

    private final Variant variant;
    private final Permutations symmetries;
    private final Index index;
    private final Consumer<WeightedPosition> visitor;
    private final @Nullable Layer[][] layersByTurnAndSector;
    private final List<Layer> layers = new ArrayList<>();
    private final LongSet endingsWithoutCell = new LongOpenHashSet();
    private final MoveList moves = new MoveList();

    private Reachable(Variant variant, Consumer<WeightedPosition> visitor) {
        this.variant = variant;
        this.symmetries = Mechanics.of(variant).symmetries();
        this.index = Index.of(variant);
        this.visitor = visitor;
        this.layersByTurnAndSector = new Layer[2][index.sectors().size()];
    }

    /** Visits every reachable position, finished games included, in a fixed order. The weights sum to their number. */
    static void forEach(Variant variant, Consumer<WeightedPosition> visitor) {
        new Reachable(variant, visitor).flood();
    }

    private void flood() {
        reach(Side.WHITE, 0, 0, variant.menPerSide(), variant.menPerSide());
        while (layers.stream().anyMatch(layer -> !layer.pending().isEmpty())) {
            List.copyOf(layers).forEach(this::sweep);
        }
    }

    private void sweep(Layer layer) {
        BitSet due = (BitSet) layer.pending().clone();
        layer.pending().clear();
        for (int cell = due.nextSetBit(0); cell >= 0; cell = due.nextSetBit(cell + 1)) {
            expand(layer, cell);
        }
    }

    private void expand(Layer layer, int cell) {
        Sector sector = layer.sector();
        int mover = sector.mover(cell);
        int waiter = sector.waiter(cell);
        int hand = sector.material().moverHand();
        int waiterHand = sector.material().waiterHand();
        visitor.accept(new WeightedPosition(layer.turn(), mover, waiter, hand, waiterHand, sector.weight(cell)));
        int count = index.mechanics().moves(mover, waiter, hand, moves);
        for (int i = 0; i < count; i++) {
            reach(
                    layer.turn().opponent(),
                    PackedMove.waiterAfter(moves.get(i), waiter),
                    PackedMove.moverAfter(moves.get(i), mover),
                    waiterHand,
                    PackedMove.handAfter(moves.get(i), hand));
        }
    }

    private void reach(Side turn, int mover, int waiter, int moverHand, int waiterHand) {
        Sector sector = index.sector(Integer.bitCount(mover), Integer.bitCount(waiter), moverHand, waiterHand);
        if (sector == null) {
            reachEnding(turn, mover, waiter, moverHand, waiterHand);
            return;
        }
        Layer layer = layer(sector, turn);
        if (layer.seen().get(sector.cell(mover, waiter))) {
            return;
        }
        // A row with a symmetric waiter holds several images of the position, and the weights count on all of them.
        for (int symmetry = 0; symmetry < symmetries.count(); symmetry++) {
            if (symmetries.apply(symmetry, waiter) == waiter) {
                int cell = sector.cell(symmetries.apply(symmetry, mover), waiter);
                layer.seen().set(cell);
                layer.pending().set(cell);
            }
        }
    }

    /** A mover with too few men has lost, and the index has no cell for that. */
    private void reachEnding(Side turn, int mover, int waiter, int moverHand, int waiterHand) {
        Position ending = new WeightedPosition(turn, mover, waiter, moverHand, waiterHand, 1).in(variant);
        if (endingsWithoutCell.add(ending.canonical().key())) {
            int images = (int) IntStream.range(0, symmetries.count())
                    .mapToObj(ending::transform)
                    .distinct()
                    .count();
            visitor.accept(new WeightedPosition(turn, mover, waiter, moverHand, waiterHand, images));
        }
    }

    private Layer layer(Sector sector, Side turn) {
        Layer layer = layersByTurnAndSector[turn == Side.WHITE ? 0 : 1][sector.id()];
        if (layer == null) {
            layer = new Layer(sector, turn, new BitSet(sector.size()), new BitSet());
            layersByTurnAndSector[turn == Side.WHITE ? 0 : 1][sector.id()] = layer;
            layers.add(layer);
        }
        return layer;
    }
}
