package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Action;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.PackedMove;
import dev.morris.text.Text;
import org.jspecify.annotations.Nullable;

/** Explains to the player why the {@link Mechanics} refuse a move. It decides nothing itself. */
final class Referee {
    private final Position position;
    private final Move move;
    private final Variant variant;
    private final Board board;
    private final Mechanics mechanics;
    private final int occupied;
    private final int hand;

    private Referee(Position position, Move move) {
        this.position = position;
        this.move = move;
        this.variant = position.variant();
        this.board = variant.board();
        this.mechanics = variant.mechanics();
        this.occupied = position.mover() | position.waiter();
        this.hand = position.inHand(position.turn());
    }

    static void requireLegal(Position position, Move move) {
        Variant variant = position.variant();
        int hand = position.inHand(position.turn());
        if (!move.board().hasPointsOf(variant.board())
                || !variant.mechanics().isLegal(move.packed(), position.mover(), position.waiter(), hand)) {
            throw new Referee(position, move).refusal();
        }
    }

    private InvalidInputException refusal() {
        if (!move.board().hasPointsOf(board)) {
            return illegal(
                    move.board().size() == board.size()
                            ? "it is a move on another " + board
                            : "it is a move on the " + move.board() + ", not the " + board);
        }
        if (position.isOver()) {
            return move.afterTheEnd(position.result().orElseThrow());
        }
        if (move.isPass()) {
            return illegal(
                    variant.definition.is(RuleKey.BLOCKED, "passes")
                            ? "only a side with no other move passes, and " + position.turn() + " has " + example()
                            : "nobody passes in " + variant);
        }
        String cause = move.from().isPresent() ? faultInMoving(move.from().getAsInt()) : faultInPlacing();
        return cause != null ? illegal(cause) : captureRefusal();
    }

    private @Nullable String faultInPlacing() {
        if (!mechanics.allows(Action.PLACE, hand)) {
            String cure = example().isPass() ? "it is blocked, and must pass" : "move one, as in " + example();
            return position.turn() + " has no men left to place; " + cure;
        }
        String to = board.name(move.to());
        if (has(occupied, move.to())) {
            return to + " is occupied";
        }
        if (has(variant.bannedPlacements(), move.to())) {
            return "in " + variant + " no man may be placed on " + to;
        }
        return has(mechanics.placements(occupied), move.to())
                ? null
                : "in " + variant + " the first man may not go on " + to;
    }

    private @Nullable String faultInMoving(int from) {
        if (!mechanics.allows(Action.MOVE, hand)) {
            return position.turn() + " still has " + Text.count(hand, "man") + " to place; name one point";
        }
        if (!has(position.mover(), from)) {
            return position.turn() + " has no man on " + board.name(from);
        }
        String to = board.name(move.to());
        if (has(occupied, move.to())) {
            return to + " is occupied";
        }
        boolean flies = mechanics.flies(Integer.bitCount(position.mover()), hand);
        if (has(mechanics.targets(from, occupied, flies), move.to())) {
            return null;
        }
        return to + " is not next to " + board.name(from) + " along a line"
                + (variant.definition.is(RuleKey.JUMPS, "yes") ? ", nor a hop over one man away" : "")
                + (variant.flying() ? ", and only a side with three men flies" : "");
    }

    private InvalidInputException captureRefusal() {
        int waiter = position.waiter();
        int moved = PackedMove.moverAfter(move.packed(), position.mover());
        int due = mechanics.taken(moved, move.to(), waiter);
        int victims = move.captures();
        if (victims == 0) {
            String request = due == 1 ? " closes a mill: name the man" : " closes two mills: name the two men";
            return new InvalidInputException(move + request + " to take, as in " + withCaptures());
        }
        if (!variant.captures()) {
            return illegal(variant + " has no captures");
        }
        if (!has(mechanics.milled(moved), move.to())) {
            return illegal("it closes no mill, so it takes no man");
        }
        if ((victims & ~waiter) != 0) {
            return illegal(position.turn().opponent() + " has no man on " + first(victims & ~waiter));
        }
        if (Integer.bitCount(victims) != due) {
            String number = due == 0 ? "no man, as all are safe in mills" : due == 1 ? "one man" : "two men";
            return illegal("it takes " + number + (due == 0 ? "" : ", as in " + withCaptures()));
        }
        int takeable = mechanics.takeable(waiter);
        return illegal(
                due == 1
                        ? first(victims) + " is safe in a mill; take another man, such as " + first(takeable)
                        : "in either order, one of the two is safe in a mill; take others, as in " + withCaptures());
    }

    private Move example() {
        return position.moves().get(0);
    }

    /** The first legal move of the same man to the same point. */
    private Move withCaptures() {
        return position.moves().stream()
                .filter(legal -> legal.from().equals(move.from()) && legal.to() == move.to())
                .findFirst()
                .orElseThrow();
    }

    private static boolean has(int points, int point) {
        return (points >>> point & 1) != 0;
    }

    private String first(int points) {
        return board.names(Integer.lowestOneBit(points));
    }

    private InvalidInputException illegal(String cause) {
        return new InvalidInputException(move + " is illegal: " + cause);
    }
}
