package dev.morris.cli.engine;

import dev.morris.InvalidInputException;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A game as the protocol sees it, where a move is one to three actions: {@code g7}, and then {@code xb6} for each man
 * that it takes. Between two of them a capture is due.
 */
public final class Turn {
    private final Game game;

    /** The legal moves that begin with the actions so far. */
    private final List<Move> moves;

    private final boolean captureDue;
    private final int taken;

    private Turn(Game game, List<Move> moves, boolean captureDue, int taken) {
        this.game = game;
        this.moves = moves;
        this.captureDue = captureDue;
        this.taken = taken;
    }

    public static Turn of(Game game) {
        return new Turn(game, game.position().moves(), false, 0);
    }

    /** The actions in a word, which may be a whole move such as {@code g7xb6}. */
    public static List<String> split(String word) {
        return List.of(word.toLowerCase(Locale.ROOT).split("(?=x)", -1));
    }

    /** The game before the move that is under way. */
    public Game game() {
        return game;
    }

    public List<Move> moves() {
        return moves;
    }

    public int capturesDue() {
        return captureDue ? Integer.bitCount(moves.get(0).captures() & ~taken) : 0;
    }

    /** The turn after an action, which is the next player's if that completes the move. */
    public Turn play(String action) {
        Turn next = captureDue ? capture(action) : begin(action);
        return next.capturesDue() > 0 ? next : of(game.playOn(next.moves.get(0)));
    }

    private Turn begin(String action) {
        if (action.startsWith("x")) {
            throw new InvalidInputException("no capture is due");
        }
        List<Move> begun =
                moves.stream().filter(move -> firstAction(move).equals(action)).toList();
        if (begun.isEmpty()) {
            // This says what is wrong with the move, if anything is but its spelling.
            Move meant = game.position().move(action);
            throw new InvalidInputException("write it as " + firstAction(meant));
        }
        return new Turn(game, begun, true, 0);
    }

    private Turn capture(String action) {
        List<String> legal = new ArrayList<>();
        for (int victim : points(takeable(taken))) {
            List<Move> taking =
                    moves.stream().filter(move -> canTakeNext(move, victim)).toList();
            if (taking.isEmpty()) {
                continue;
            }
            if (action.equals(captureAction(victim))) {
                return new Turn(game, taking, true, taken | 1 << victim);
            }
            legal.add(captureAction(victim));
        }
        throw new InvalidInputException("a capture is due, one of " + String.join(" ", legal));
    }

    /** The actions that remain of one of {@link #moves()}, in an order that is legal. */
    public List<String> actions(Move move) {
        List<String> actions = new ArrayList<>(captureDue ? List.of() : List.of(firstAction(move)));
        points(move.captures() & ~taken).stream()
                .sorted(Comparator.comparing(victim -> !canTakeNext(move, victim)))
                .forEach(victim -> actions.add(captureAction(victim)));
        return actions;
    }

    /** A move does not say which of two men goes first, but taking one can expose or protect the other. */
    private boolean canTakeNext(Move move, int victim) {
        int gone = taken | 1 << victim;
        return has(move.captures() & takeable(taken), victim) && (move.captures() & ~gone & ~takeable(gone)) == 0;
    }

    private int takeable(int alreadyTaken) {
        Position position = game.position();
        return position.variant().takeable(position.men(position.turn().opponent()) & ~alreadyTaken);
    }

    private static String firstAction(Move move) {
        return split(move.toString()).get(0);
    }

    String captureAction(int point) {
        return "x" + game.position().variant().board().name(point);
    }

    static List<Integer> points(int bitboard) {
        return IntStream.range(0, Integer.SIZE)
                .filter(point -> has(bitboard, point))
                .boxed()
                .toList();
    }

    private static boolean has(int bitboard, int point) {
        return (bitboard >>> point & 1) != 0;
    }
}
