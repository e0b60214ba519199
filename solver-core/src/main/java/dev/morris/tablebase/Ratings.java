package dev.morris.tablebase;

import dev.morris.index.PackedValue;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Rates moves and sorts them best first. Equal moves keep the order of {@link Position#moves()}. */
final class Ratings {
    private Ratings() {}

    static List<RatedMove> of(Sources values, Position position) {
        return rate(position, values.codesAfterMoves(position.key()));
    }

    /** The first of {@link #of(Sources, Position)}, without playing the other moves. */
    static Optional<RatedMove> best(Sources values, Position position) {
        int[] codes = values.codesAfterMoves(position.key());
        int best = 0;
        for (int i = 1; i < codes.length; i++) {
            best = isBetter(valueOfMoveTo(codes[i]), valueOfMoveTo(codes[best])) ? i : best;
        }
        return codes.length == 0
                ? Optional.empty()
                : Optional.of(rate(position, position.moves().get(best), codes[best]));
    }

    static List<Move> line(Sources values, Position start) {
        List<Move> line = new ArrayList<>();
        Set<Position> seen = new HashSet<>();
        for (Position position = start; seen.add(position) && !position.isOver(); ) {
            RatedMove best = best(values, position).orElseThrow();
            line.add(best.move());
            position = best.position();
        }
        return List.copyOf(line);
    }

    /** Sorts by insertion, which is stable, and quick for a few dozen moves. */
    static List<RatedMove> rate(Position position, int[] codes) {
        List<Move> moves = position.moves();
        RatedMove[] rated = new RatedMove[codes.length];
        for (int i = 0; i < codes.length; i++) {
            RatedMove move = rate(position, moves.get(i), codes[i]);
            int at = i;
            for (; at > 0 && isBetter(move.value(), rated[at - 1].value()); at--) {
                rated[at] = rated[at - 1];
            }
            rated[at] = move;
        }
        return List.of(rated);
    }

    private static RatedMove rate(Position position, Move move, int codeAfter) {
        return new RatedMove(move, valueOfMoveTo(codeAfter), position.play(move));
    }

    private static boolean isBetter(Value value, Value other) {
        return value.compareTo(other) > 0;
    }

    private static Value valueOfMoveTo(int code) {
        return Value.ofCode(PackedValue.beforeMove(code));
    }
}
