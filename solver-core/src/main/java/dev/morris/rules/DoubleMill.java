package dev.morris.rules;

/** How many men a move takes that closes two or more mills: the key {@code double-mill} of a rules file. */
public enum DoubleMill {
    /** One, as for a single mill. */
    ONE,
    /** Two, one after the other; or one, if there is no second that may be taken. */
    TWO
}
