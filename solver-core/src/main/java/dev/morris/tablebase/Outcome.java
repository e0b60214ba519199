package dev.morris.tablebase;

import dev.morris.index.PackedValue;
import java.util.Locale;

/** How a game ends with perfect play, for the side to move. */
public enum Outcome {
    /** The side to move can force a win. */
    WIN,
    /** Neither side can force a win. */
    DRAW,
    /** The other side can force a win. */
    LOSS;

    static Outcome ofCode(int code) {
        return code == PackedValue.DRAW ? DRAW : PackedValue.isLoss(code) ? LOSS : WIN;
    }

    /** {@return "win", "draw" or "loss"} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
