package dev.morris.tablebase;

import dev.morris.bitboard.MoveList;
import dev.morris.index.PackedValue;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Rates moves and puts them in the one order used everywhere: best first, and equals as the position lists them. */
final class Ratings {
    private Ratings() {}

    static List<RatedMove> of(ValueSource values, Position position) {
        values.requireHeld(position);
        List<RatedMove> rated = new ArrayList<>();
        for (Move move : position.moves()) {
            Position next = position.play(move);
            insert(rated, new RatedMove(move, valueOfMoveTo(values.code(next)), next));
        }
        return List.copyOf(rated);
    }

    static List<RatedMove> of(ValueSource values, Game game) {
        if (game.isOver()) {
            return List.of();
        }
        values.requireHeld(game.position());
        List<Move> moves = game.position().moves();
        List<Position> next = new ArrayList<>();
        for (Move move : moves) {
            next.add(game.position().play(move));
        }
        OptionalInt pliesLeft = game.pliesLeft();
        int[] codes = pliesLeft.isPresent()
                ? within(pliesLeft.getAsInt(), values, next)
                : values.repetitionRule.codes(game, next);
        List<RatedMove> rated = new ArrayList<>();
        for (int i = 0; i < codes.length; i++) {
            insert(rated, new RatedMove(moves.get(i), valueOfMoveTo(codes[i]), next.get(i)));
        }
        return List.copyOf(rated);
    }

    /** Under a move limit, a win stands if the move and its quickest sequel fit. */
    private static int[] within(int pliesLeft, ValueSource values, List<Position> afterMoves) {
        int[] codes = new int[afterMoves.size()];
        for (int i = 0; i < codes.length; i++) {
            int code = values.code(afterMoves.get(i));
            codes[i] = PackedValue.plies(code) < pliesLeft ? code : PackedValue.DRAW;
        }
        return codes;
    }

    /** The first of {@link #of(ValueSource, Position)}, found on bitboards. */
    static Optional<RatedMove> best(ValueSource values, Position position) {
        values.requireHeld(position);
        Side turn = position.turn();
        int mover = position.men(turn);
        int waiter = position.men(turn.opponent());
        MoveList moves = new MoveList();
        int count = values.index.mechanics().moves(mover, waiter, position.inHand(turn), moves);
        int best = -1;
        int bestScore = -1;
        for (int i = 0; i < count; i++) {
            int code = values.codeAfter(
                    moves.get(i), mover, waiter, position.inHand(turn), position.inHand(turn.opponent()));
            if (PackedValue.score(code) > bestScore) {
                bestScore = PackedValue.score(code);
                best = i;
            }
        }
        if (best < 0) {
            return Optional.empty();
        }
        Move move = position.moves().get(best);
        return Optional.of(new RatedMove(move, Value.ofCode(PackedValue.ofBestScore(bestScore)), position.play(move)));
    }

    static List<Move> line(ValueSource values, Position start) {
        List<Move> line = new ArrayList<>();
        Set<Position> seen = new HashSet<>();
        for (Position position = start; seen.add(position) && !position.isOver(); ) {
            RatedMove best = best(values, position).orElseThrow();
            line.add(best.move());
            position = best.position();
        }
        return List.copyOf(line);
    }

    private static Value valueOfMoveTo(int code) {
        return Value.ofCode(PackedValue.beforeMove(code));
    }

    private static void insert(List<RatedMove> rated, RatedMove move) {
        int at = rated.size();
        while (at > 0 && rated.get(at - 1).value().compareTo(move.value()) < 0) {
            at--;
        }
        rated.add(at, move);
    }
}
