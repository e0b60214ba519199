package dev.morris.record;

/**
 * One meaningful piece of a record, whichever format it came from.
 *
 * @param text the piece in plain lower case; a tag's name; a fault's cause
 * @param value a tag's value, and empty for other kinds
 */
record Token(Kind kind, String text, String value, long line) {
    enum Kind {
        /** {@code [Event "Club night"]} */
        TAG,
        /** {@code 12.} or {@code 12)}, as its digits */
        MOVE_NUMBER,
        /** {@code 12}: a point in a record of numbered points, a move number in one of coordinates */
        BARE_NUMBER,
        /** {@code b2}, {@code a1-b1}, {@code 7-8} or {@code pass} */
        MOVE,
        /** {@code xc4} or {@code x12}, as its point */
        CAPTURE,
        /** Whose move comes next: {@code white}, or {@code black} or an ellipsis */
        SIDE,
        /** {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *} */
        RESULT,
        /** A result in words: {@code resigns}, {@code wins} or {@code draw} */
        ENDING,
        /** Stands for a side variation that holds a digit */
        VARIATION,
        /** Stands for a semicolon's comment that begins like a move */
        COMMENTED_MOVE,
        /** A table's header row, or a new value in its column of games */
        NEW_GAME,
        /** Text that breaks its format's rules, and so spoils its game */
        FAULT,
        /** Anything else: part of a title, or an error */
        WORD
    }

    Token(Kind kind, String text, long line) {
        this(kind, text, "", line);
    }

    /** Whether this would be a move, or part of one, in some record. */
    boolean isMoveLike() {
        return kind == Kind.MOVE || kind == Kind.CAPTURE || kind == Kind.BARE_NUMBER;
    }

    boolean isNumber() {
        return kind == Kind.MOVE_NUMBER || kind == Kind.BARE_NUMBER;
    }

    boolean isNumeric() {
        return Character.isDigit(text.charAt(0));
    }

    /** Whether this is a move or capture that shows how the record names its points. */
    boolean namesPoints() {
        return kind == Kind.CAPTURE || (kind == Kind.MOVE && !text.equals("pass"));
    }
}
