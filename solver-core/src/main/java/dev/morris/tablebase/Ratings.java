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

/** Rates moves and sorts them best first. Equal moves keep the order of {@link Position#moves()}. */
final class Ratings {
    private Ratings() {}

    static List<RatedMove> of(ValueSource values, Position position) {
        return rate(position, codesAfterMoves(values, position));
    }

    static List<RatedMove> of(ValueSource values, Game game) {
        if (game.isOver()) {
            return List.of();
        }
        Position position = game.position();
        int[] codes = codesAfterMoves(values, position);
        OptionalInt pliesLeft = game.pliesLeft();
        if (pliesLeft.isPresent()) {
            drawBeyond(pliesLeft.getAsInt(), codes);
        } else {
            values.repetitionRule.correct(game, codes);
        }
        return rate(position, codes);
    }

    /** The first of {@link #of(ValueSource, Position)}, without playing the other moves. */
    static Optional<RatedMove> best(ValueSource values, Position position) {
        int[] codes = codesAfterMoves(values, position);
        int best = 0;
        for (int i = 1; i < codes.length; i++) {
            best = isBetter(valueOfMoveTo(codes[i]), valueOfMoveTo(codes[best])) ? i : best;
        }
        return codes.length == 0
                ? Optional.empty()
                : Optional.of(rate(position, position.moves().get(best), codes[best]));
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

    /** The code of the position after each move, in the order of {@link Position#moves()}. */
    private static int[] codesAfterMoves(ValueSource values, Position position) {
        values.requireHeld(position);
        Side turn = position.turn();
        int mover = position.men(turn);
        int waiter = position.men(turn.opponent());
        int moverHand = position.inHand(turn);
        MoveList moves = new MoveList();
        int[] codes = new int[values.index.mechanics().moves(mover, waiter, moverHand, moves)];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = values.codeAfter(moves.get(i), mover, waiter, moverHand, position.inHand(turn.opponent()));
        }
        return codes;
    }

    /** Under a move limit, a win or loss stands only if the move and the plies after it fit. */
    private static void drawBeyond(int pliesLeft, int[] codes) {
        for (int i = 0; i < codes.length; i++) {
            codes[i] = PackedValue.plies(codes[i]) < pliesLeft ? codes[i] : PackedValue.DRAW;
        }
    }

    /** Sorts by insertion, which is stable, and quick for a few dozen moves. */
    private static List<RatedMove> rate(Position position, int[] codes) {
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
