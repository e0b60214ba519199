package dev.morris.cli.serve;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A game's value and its moves' values, as far as a table holds them. */
record GameValues(Optional<Value> value, List<Entry> moves) {
    record Entry(Move move, Optional<Value> value) {}

    /** An unrated move may be a win, so it counts as better than a draw. */
    private static final Comparator<Entry> WORST_FIRST = Comparator.<Entry, Value>comparing(
                    entry -> entry.value().orElse(Value.DRAW))
            .thenComparing(entry -> entry.value().isEmpty());

    static GameValues of(Optional<Tablebase> table, Game game) {
        if (table.isPresent() && table.get().holds(game.position())) {
            List<Entry> moves = table.get().moves(game).stream()
                    .map(rated -> new Entry(rated.move(), Optional.of(rated.value())))
                    .toList();
            return new GameValues(
                    moves.isEmpty()
                            ? Optional.of(table.get().probe(game))
                            : moves.get(0).value(),
                    moves);
        }
        List<Move> legal = game.isOver() ? List.of() : game.position().moves();
        return new GameValues(
                Optional.empty(),
                legal.stream()
                        .map(move -> new Entry(move, table.flatMap(held -> valueOfMoveTo(game.play(move), held))))
                        .sorted(WORST_FIRST.reversed())
                        .toList());
    }

    /** A capture or a last placement can lead into a partial table. */
    private static Optional<Value> valueOfMoveTo(Game next, Tablebase table) {
        return table.holds(next.position()) ? Optional.of(table.probe(next).beforeMove()) : Optional.empty();
    }
}
