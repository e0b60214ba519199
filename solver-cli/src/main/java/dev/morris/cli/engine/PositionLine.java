package dev.morris.cli.engine;

import dev.morris.InvalidInputException;
import dev.morris.rules.Board;
import dev.morris.rules.Game;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the words after {@code position}: {@code startpos} or {@code fen FEN}, and then any {@code moves}. */
final class PositionLine {
    private static final int FEN_FIELDS = 8;
    private static final int OLDEST_FEN_FIELDS = 11;

    private PositionLine() {}

    static Turn read(Variant variant, List<String> words) {
        int movesAt = words.contains("moves") ? words.indexOf("moves") : words.size();
        Turn turn = start(variant, words.subList(0, movesAt));
        for (int i = movesAt + 1; i < words.size(); i++) {
            try {
                for (String action : Turn.split(words.get(i))) {
                    turn = turn.play(action);
                }
            } catch (InvalidInputException e) {
                throw new InvalidInputException("action " + (i - movesAt) + " of the list: " + e.getMessage());
            }
        }
        return turn;
    }

    private static Turn start(Variant variant, List<String> words) {
        if (words.equals(List.of("startpos"))) {
            return Turn.of(Game.of(variant));
        }
        if (words.size() < 2 || !words.get(0).equals("fen")) {
            throw new InvalidInputException("write position startpos or position fen FEN, and then any moves");
        }
        List<String> fen = words.subList(1, words.size());
        int due = capturesDue(fen);
        if (due == 0) {
            return Turn.of(Game.from(variant.position(String.join(" ", fen))));
        }
        return withCapturesDue(variant.position(withTurnPassed(fen)), due)
                .orElseThrow(() -> new InvalidInputException("the FEN has " + due + " to take, but no move of "
                        + variant + " can just have closed a mill that takes so many"));
    }

    /** The oldest FEN has one count of removals due, and later ones have one for each side. */
    private static int capturesDue(List<String> fen) {
        if (fen.size() < FEN_FIELDS || !fen.get(1).matches("[wb]")) {
            return 0;
        }
        int due = fen.get(3).equals("r") ? 1 : 0;
        int counts = fen.size() > OLDEST_FEN_FIELDS ? 2 : 1;
        for (String count : fen.subList(FEN_FIELDS, Math.min(fen.size(), FEN_FIELDS + counts))) {
            due = count.matches("[1-9]") ? Integer.parseInt(count) : due;
        }
        return due;
    }

    /** The FEN as if the mill had taken nothing, which is a position. */
    private static String withTurnPassed(List<String> fen) {
        String next = fen.get(1).equals("w") ? "b" : "w";
        return fen.get(0) + " " + next + " p p " + String.join(" ", fen.subList(4, FEN_FIELDS));
    }

    /**
     * A position cannot hold a capture that is due, and a FEN does not say which move closed the mill. So this tries
     * each last move until the rules accept one: a man in a mill came from the hand or from an empty point, and a
     * double mill may have taken its first man from an empty point already. Any such move will do, as all lead to the
     * same positions.
     */
    private static Optional<Turn> withCapturesDue(Position now, int due) {
        Side mover = now.turn().opponent();
        int men = now.men(mover);
        int empty = now.variant().board().allPoints() & ~men & ~now.men(now.turn());
        for (int taken : noneOrEach(empty)) {
            for (int to : Turn.points(now.variant().board().milled(men))) {
                for (int origin : noneOrEach(empty & ~taken)) {
                    try {
                        Turn turn =
                                replay(before(now, (men ^ 1 << to) | origin, taken, origin == 0), origin, to, taken);
                        if (turn.capturesDue() == due) {
                            return Optional.of(turn);
                        }
                    } catch (InvalidInputException impossible) {
                        // The rules refuse this guess at the last move.
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The empty bitboard, and then a bitboard for each of the points. */
    private static List<Integer> noneOrEach(int points) {
        List<Integer> bitboards = new ArrayList<>(List.of(0));
        Turn.points(points).forEach(point -> bitboards.add(1 << point));
        return bitboards;
    }

    private static Position before(Position now, int moverMen, int taken, boolean placed) {
        Side mover = now.turn().opponent();
        int waiterMen = now.men(now.turn()) | taken;
        int moverHand = now.inHand(mover) + (placed ? 1 : 0);
        int waiterHand = now.inHand(now.turn());
        return mover == Side.WHITE
                ? now.variant().position(moverMen, waiterMen, mover, moverHand, waiterHand)
                : now.variant().position(waiterMen, moverMen, mover, waiterHand, moverHand);
    }

    private static Turn replay(Position before, int origin, int to, int taken) {
        Board board = before.variant().board();
        String from = origin == 0 ? "" : board.name(Integer.numberOfTrailingZeros(origin)) + "-";
        Turn turn = Turn.of(Game.from(before)).play(from + board.name(to));
        return taken == 0 ? turn : turn.play(turn.captureAction(Integer.numberOfTrailingZeros(taken)));
    }
}
