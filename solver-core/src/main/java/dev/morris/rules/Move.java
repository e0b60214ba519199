package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.PackedMove;
import dev.morris.text.Text;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A placement, slide, hop or flight, with the men that it takes; or a pass. Moves come from {@link Position#moves()}
 * and {@link Position#move(String)}; points are numbered as {@link Board} says.
 */
public final class Move {
    private static final String PASS = "pass";

    private final Board board;
    private final int packed;

    Move(Board board, int packed) {
        this.board = board;
        this.packed = packed;
    }

    /** Holds the pattern, so that only a program that reads moves pays for compiling it. */
    private static final class Notation {
        private static final String POINT = "([a-wyz][0-9]{1,2}+)";
        private static final String CAPTURE = "(?: *+x *+" + POINT + ")?";

        static final Pattern MOVE = Pattern.compile("(?:" + POINT + " *+-? *+)?" + POINT + CAPTURE + CAPTURE);
    }

    /** Reads a move without asking whether it is legal. */
    static Move parse(Board board, String typed) {
        String text = Text.plain(typed);
        if (text.equals(PASS)) {
            return new Move(board, PackedMove.PASS);
        }
        Matcher parts = Notation.MOVE.matcher(text);
        if (!parts.matches()) {
            String first = board.name(0);
            String slide = first + "-" + board.name(1);
            throw new InvalidInputException("malformed move " + Text.quote(typed) + ": write " + first + " to place or "
                    + slide + " to move, and add x and a point to capture");
        }
        int from = point(board, parts.group(1));
        int to = point(board, parts.group(2));
        int capture = point(board, parts.group(3));
        int secondCapture = point(board, parts.group(4));
        if (capture == secondCapture && capture != PackedMove.NONE) {
            throw new InvalidInputException("malformed move " + Text.quote(typed) + ": it takes one man twice");
        }
        return new Move(board, PackedMove.of(from, to, capture, secondCapture));
    }

    private static int point(Board board, @Nullable String name) {
        if (name == null) {
            return PackedMove.NONE;
        }
        return board.point(name).orElseThrow(() -> new InvalidInputException(name + " is not a point of the " + board));
    }

    /** {@return whether this is a pass, which only a blocked side makes under {@link Blocked#PASSES}} */
    public boolean isPass() {
        return packed == PackedMove.PASS;
    }

    /** {@return the point that the man leaves, or empty for a placement or a pass} */
    public OptionalInt from() {
        return optional(PackedMove.from(packed));
    }

    /**
     * {@return the point that the man goes to}
     *
     * @throws IllegalStateException if this {@linkplain #isPass() is a pass}
     */
    public int to() {
        if (isPass()) {
            throw new IllegalStateException("a pass goes to no point");
        }
        return PackedMove.to(packed);
    }

    /** {@return the bitboard of the enemy men taken: none, one or, under {@link DoubleMill#TWO}, two} */
    public int captures() {
        return PackedMove.captures(packed);
    }

    /** {@return the point of the enemy man taken, or empty if none is} Of two, it is the first in reading order. */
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
        return other instanceof Move move && packed == move.packed && board.hasPointsOf(move.board);
    }

    @Override
    public int hashCode() {
        return packed;
    }

    /** {@return the notation: "b2", "a1-b1", "a5xc4", "a1-a3xc4", "a5xb4xc4" or "pass"} */
    @Override
    public String toString() {
        if (isPass()) {
            return PASS;
        }
        int from = PackedMove.from(packed);
        String move = from == PackedMove.NONE ? board.name(to()) : board.name(from) + "-" + board.name(to());
        return captures() == 0 ? move : move + "x" + board.names(captures()).replace(' ', 'x');
    }
}
