package dev.morris.analysis;

import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;

/** A reachable position, in bare bitboards, that stands for {@code weight} positions alike under symmetry. */
record WeightedPosition(Side turn, int mover, int waiter, int moverHand, int waiterHand, int weight) {
    boolean isPlacing() {
        return moverHand + waiterHand > 0;
    }

    Position in(Variant variant) {
        return turn == Side.WHITE
                ? variant.position(mover, waiter, turn, moverHand, waiterHand)
                : variant.position(waiter, mover, turn, waiterHand, moverHand);
    }

    Value valueIn(Tablebase tablebase) {
        return turn == Side.WHITE
                ? tablebase.probe(mover, waiter, turn, moverHand, waiterHand)
                : tablebase.probe(waiter, mover, turn, waiterHand, moverHand);
    }
}
