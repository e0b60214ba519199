package dev.morris.rules;

/** What becomes of a side that has no legal move: the key {@code blocked} of a rules file. */
public enum Blocked {
    /** It loses. */
    LOSES,
    /** The game is drawn. */
    DRAWS,
    /** It passes, which is one ply. Passing for ever is a draw. */
    PASSES
}
