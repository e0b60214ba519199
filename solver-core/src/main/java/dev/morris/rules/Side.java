package dev.morris.rules;

/** One of the two players. */
public enum Side {
    /** The side that moves first. */
    WHITE,
    /** The side that moves second. */
    BLACK;

    /** {@return the other side} */
    public Side opponent() {
        return this == WHITE ? BLACK : WHITE;
    }

    /** {@return "White" or "Black"} */
    @Override
    public String toString() {
        return this == WHITE ? "White" : "Black";
    }
}
