package dev.morris.bitboard;

/** The two things that a turn can do with the mover's own men. Either may also capture. */
public enum Action {
    /** A man goes from the hand to the board. */
    PLACE,
    /** A man slides, hops or flies, or the side passes. */
    MOVE
}
