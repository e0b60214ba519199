package dev.morris.cli.serve;

import dev.morris.cli.render.Graded;
import dev.morris.cli.render.Json;
import dev.morris.play.Chances;
import dev.morris.rules.Board;
import dev.morris.rules.Move;
import dev.morris.rules.Side;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A move in notation and in its parts: the answer of {@code /api/choose}, and the start of each move in a game. */
record MoveJson(
        Move move, Optional<String> from, Optional<String> to, Optional<String> capture, List<String> captures) {
    record Played(
            Move move,
            Optional<String> from,
            Optional<String> to,
            Optional<String> capture,
            List<String> captures,
            Side side) {}

    @SuppressWarnings("NullableOptional")
    record Rated(
            Move move,
            Optional<String> from,
            Optional<String> to,
            Optional<String> capture,
            List<String> captures,
            Optional<Outcome> outcome,
            OptionalInt plies,
            @Nullable Optional<Double> chance,
            @Nullable Optional<Integer> replies,
            @Nullable Optional<Integer> losingReplies) {}

    static MoveJson of(Board board, Move move) {
        OptionalInt to = move.isPass() ? OptionalInt.empty() : OptionalInt.of(move.to());
        return new MoveJson(
                move,
                name(board, move.from()),
                name(board, to),
                name(board, move.capture()),
                BoardJson.names(board, move.captures()));
    }

    /** Moves as the parameter {@code moves} takes them. */
    static String spaced(List<Move> moves) {
        return moves.stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    private static Optional<String> name(Board board, OptionalInt point) {
        return point.isPresent() ? Optional.of(board.name(point.getAsInt())) : Optional.empty();
    }

    Played playedBy(Side side) {
        return new Played(move, from, to, capture, captures, side);
    }

    Rated worth(Optional<Value> value, @Nullable Chances chances) {
        return new Rated(
                move,
                from,
                to,
                capture,
                captures,
                value.map(Value::outcome),
                Json.plies(value),
                Graded.key(chances, move, Chances.Chance::estimate),
                Graded.key(chances, move, Chances.Chance::replies),
                Graded.key(chances, move, Chances.Chance::losingReplies));
    }
}
