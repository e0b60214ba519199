package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Material;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.PackedMove;
import dev.morris.text.Text;
import java.util.BitSet;

/** Refuses impossible positions and illegal moves, and says why. */
final class Referee {
    private final Variant variant;
    private final Mechanics mechanics;
    private final BitSet possibleMaterials = new BitSet();

    Referee(Variant variant, Mechanics mechanics) {
        this.variant = variant;
        this.mechanics = mechanics;
        for (Material material : mechanics.materials()) {
            possibleMaterials.set(material.key());
        }
    }

    Mechanics mechanics() {
        return mechanics;
    }

    void checkPosition(Position position) {
        if (((position.mover() | position.waiter()) & ~mechanics.allPoints()) != 0) {
            throw impossible("a man stands off the " + variant.board());
        }
        if ((position.mover() & position.waiter()) != 0) {
            throw impossible("both sides have a man on " + lowestName(position.mover() & position.waiter()));
        }
        checkHands(position);
        checkPlaced(position, Side.WHITE);
        checkPlaced(position, Side.BLACK);
        Side turn = position.turn();
        if (!mechanics.mayMove(position.mover())) {
            throw impossible(turn + " has a line and so has won; it cannot be " + turn + "'s turn");
        }
        Material material = position.material();
        if (material.waiter() + material.waiterHand() < Material.FEWEST_MEN) {
            throw impossible(turn.opponent() + " has fewer than three men and so has lost; it cannot have just moved");
        }
        if (material.mover() + material.moverHand() < Material.FEWEST_MEN - 1) {
            throw impossible(turn + " has fewer than two men, but the game ends when a side has two");
        }
        if (!material.moverHasTooFew() && !possibleMaterials.get(material.key())) {
            throw impossible("these numbers of men cannot arise: they need a capture before a mill could be closed");
        }
    }

    private void checkHands(Position position) {
        int white = position.inHand(Side.WHITE);
        int black = position.inHand(Side.BLACK);
        if (Math.min(white, black) < 0 || Math.max(white, black) > variant.menPerSide()) {
            throw impossible("a hand holds from 0 to " + variant.menPerSide() + " men in " + variant);
        }
        if (black != white && black != white + 1) {
            throw impossible("hands of " + white + " and " + black + " do not fit placing in turn, White first");
        }
        Side toPlace = white == black ? Side.WHITE : Side.BLACK;
        if (black > 0 && position.turn() != toPlace) {
            throw impossible("with hands of " + white + " and " + black + " it is " + toPlace + "'s turn");
        }
    }

    private void checkPlaced(Position position, Side side) {
        int onBoard = Integer.bitCount(position.men(side));
        int placed = variant.menPerSide() - position.inHand(side);
        if (onBoard > placed || (onBoard < placed && !variant.captures())) {
            throw impossible(side + " has " + Text.count(onBoard, "man", "men") + " on the board but has placed "
                    + placed + (onBoard < placed ? ", and " + variant + " has no captures" : ""));
        }
    }

    private static InvalidInputException impossible(String cause) {
        return new InvalidInputException("impossible position: " + cause);
    }

    void checkMove(Position position, Move move) {
        if (move.board().size() != mechanics.points()) {
            throw illegal(move, "it is a move on the " + move.board() + ", not the " + variant.board());
        }
        if (position.isOver()) {
            throw move.afterTheEnd(position.result().orElseThrow());
        }
        int from = PackedMove.from(move.packed());
        if (position.isPlacing()) {
            checkPlacement(position, move);
        } else {
            checkOrigin(position, move, from);
        }
        if (((position.mover() | position.waiter()) >>> move.to() & 1) != 0) {
            throw illegal(move, name(move.to()) + " is occupied");
        }
        if (!position.isPlacing()
                && !mechanics.flies(Integer.bitCount(position.mover()))
                && (mechanics.neighbours(from) >>> move.to() & 1) == 0) {
            String hint = variant.flying() ? ", and only a side with three men flies" : "";
            throw illegal(move, name(move.to()) + " is not next to " + name(from) + " along a line" + hint);
        }
        checkCapture(position, move);
    }

    private void checkPlacement(Position position, Move move) {
        if (move.from().isPresent()) {
            String left = Text.count(position.inHand(position.turn()), "man", "men");
            throw illegal(move, position.turn() + " still has " + left + " to place; name one point");
        }
        if ((position.mover() | position.waiter()) == 0 && (variant.bannedOpenings() >>> move.to() & 1) != 0) {
            throw illegal(move, "in " + variant + " the first man may not go on " + name(move.to()));
        }
    }

    private void checkOrigin(Position position, Move move, int from) {
        if (from == PackedMove.NONE) {
            Move example = position.moves().get(0);
            throw illegal(move, position.turn() + " has no men left to place; move one, as in " + example);
        }
        if ((position.mover() >>> from & 1) == 0) {
            throw illegal(move, position.turn() + " has no man on " + name(from));
        }
    }

    private void checkCapture(Position position, Move move) {
        int capture = PackedMove.capture(move.packed());
        boolean closes = mechanics.closesMill(PackedMove.moverAfter(move.packed(), position.mover()), move.to());
        int victims = closes ? mechanics.takeable(position.waiter()) : 0;
        if (capture == PackedMove.NONE) {
            if (victims != 0) {
                throw new InvalidInputException(
                        move + " closes a mill: name the man to take, as in " + move + "x" + lowestName(victims));
            }
        } else if (!variant.captures()) {
            throw illegal(move, variant + " has no captures");
        } else if (!closes) {
            throw illegal(move, "it closes no mill, so it takes no man");
        } else if ((position.waiter() >>> capture & 1) == 0) {
            throw illegal(move, position.turn().opponent() + " has no man on " + name(capture));
        } else if ((victims >>> capture & 1) == 0) {
            throw illegal(move, name(capture) + " is safe in a mill; take another man, such as " + lowestName(victims));
        }
    }

    private static InvalidInputException illegal(Move move, String cause) {
        return new InvalidInputException(move + " is illegal: " + cause);
    }

    private String lowestName(int points) {
        return name(Integer.numberOfTrailingZeros(points));
    }

    private String name(int point) {
        return variant.board().name(point);
    }
}
