package dev.morris.rules;

/** When a man that stands in a mill may be taken: the key {@code take-from-mills} of a rules file. */
public enum TakeFromMills {
    /** Only if all of its side's men on the board stand in mills. */
    IF_ALL,
    /** Never. If all stand in mills, the move that closes a mill takes nothing. */
    NEVER,
    /** Like any other. */
    ALWAYS
}
