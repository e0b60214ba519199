package dev.morris.cli.match;

import dev.morris.rules.Position;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import java.util.Comparator;

/** A move of the engine's that made the outcome worse. Games and plies count from 1. */
record Mistake(int game, int ply, Position position, RatedMove played, RatedMove best) {
    /** Wins turned into losses come first. Next counts the shortest win or loss, as the easiest to see. */
    static final Comparator<Mistake> WORST_FIRST =
            Comparator.comparing((Mistake mistake) -> !mistake.losesAWin()).thenComparingInt(Mistake::nearestEnd);

    private boolean losesAWin() {
        return best.value().outcome() == Outcome.WIN && played.value().outcome() == Outcome.LOSS;
    }

    private int nearestEnd() {
        return Math.min(
                played.value().plies().orElse(Integer.MAX_VALUE),
                best.value().plies().orElse(Integer.MAX_VALUE));
    }
}
