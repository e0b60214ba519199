package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.PackedMove;
import dev.morris.text.Text;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A placement, slide or flight, with its capture if it makes one. Moves come from {@link Position#moves()} and
 * {@link Position#move(String)}; points are numbered as {@link Board} says.
 */
public final class Move {
    private final Board board;
    private final int packed;

    Move(Board board, int packed) {
        this.board = board;
        this.packed = packed;
    }

    /** Holds the pattern, so that only a program that reads moves pays for compiling it. */
    private static final class Notation {
        static final Pattern MOVE = Pattern.compile("(?:([a-z][0-9]) *+-? *+)?([a-z][0-9])(?: *+x *+([a-z][0-9]))?");
    }

    /** Reads a move without asking whether it is legal. */
    static Move parse(Board board, String typed) {
        Matcher parts = Notation.MOVE.matcher(Text.plain(typed));
        if (!parts.matches()) {
            String first = board.name(0);
            String slide = first + "-" + board.name(1);
            throw new InvalidInputException("malformed move " + Text.quote(typed) + ": write " + first + " to place or "
                    + slide + " to move, and add x and a point to capture");
        }
        int from = point(board, parts.group(1));
        return new Move(board, PackedMove.of(from, point(board, parts.group(2)), point(board, parts.group(3))));
    }

    private static int point(Board board, @Nullable String name) {
        if (name == null) {
            return PackedMove.NONE;
        }
        return board.point(name).orElseThrow(() -> new InvalidInputException(name + " is not a point of the " + board));
    }

    /** {@return the point that the man leaves, or empty for a placement} */
    public OptionalInt from() {
        return optional(PackedMove.from(packed));
    }

    /** {@return the point that the man goes to} */
    public int to() {
        return PackedMove.to(packed);
    }

    /** {@return the point of the enemy man taken, or empty if none is} */
    public OptionalInt capture() {
        return optional(PackedMove.capture(packed));
    }

    private static OptionalInt optional(int point) {
        return point == PackedMove.NONE ? OptionalInt.empty() : OptionalInt.of(point);
    }

    Board board() {
        return board;
    }

    int packed() {
        return packed;
    }

    InvalidInputException afterTheEnd(Result result) {
        return new InvalidInputException(this + " comes after the end of the game: " + result);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Move move && packed == move.packed && board.size() == move.board.size();
    }

    @Override
    public int hashCode() {
        return packed;
    }

    /** {@return the notation: "b2", "a1-b1", "a5xc4" or "a1-a3xc4"} */
    @Override
    public String toString() {
        int from = PackedMove.from(packed);
        int capture = PackedMove.capture(packed);
        String move = from == PackedMove.NONE ? board.name(to()) : board.name(from) + "-" + board.name(to());
        return capture == PackedMove.NONE ? move : move + "x" + board.name(capture);
    }
}
