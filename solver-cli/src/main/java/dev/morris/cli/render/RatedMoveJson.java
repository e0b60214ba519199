package dev.morris.cli.render;

import dev.morris.rules.Move;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import java.util.OptionalInt;

/** A move with its value for the side that makes it. */
public record RatedMoveJson(Move move, Outcome outcome, OptionalInt plies) {
    public static RatedMoveJson of(RatedMove rated) {
        return new RatedMoveJson(
                rated.move(), rated.value().outcome(), rated.value().plies());
    }
}
