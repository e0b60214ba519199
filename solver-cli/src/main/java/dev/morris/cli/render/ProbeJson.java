package dev.morris.cli.render;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The answer to a probe, which the command line and the server give alike. Only a board of 24 points has a FEN. */
public record ProbeJson(
        Variant variant,
        Position position,
        Side turn,
        Outcome outcome,
        OptionalInt plies,
        List<Child> moves,
        @Nullable String fen) {
    /** A move, its value for the side that makes it, and the position that it leads to. */
    public record Child(Move move, Outcome outcome, OptionalInt plies, Position position) {}

    public static ProbeJson of(Tablebase tablebase, Position position) {
        Value value = tablebase.probe(position);
        List<Child> moves = new ArrayList<>();
        for (RatedMove rated : tablebase.moves(position)) {
            moves.add(new Child(
                    rated.move(), rated.value().outcome(), rated.value().plies(), rated.position()));
        }
        return new ProbeJson(
                position.variant(),
                position,
                position.turn(),
                value.outcome(),
                value.plies(),
                moves,
                position.fen().orElse(null));
    }
}
