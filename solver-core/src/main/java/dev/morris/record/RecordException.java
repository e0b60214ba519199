package dev.morris.record;

import dev.morris.InvalidInputException;

/** A fault at a known place in a record. The message gives the line, the move's number if it has one, and the cause. */
public final class RecordException extends InvalidInputException {
    private static final long serialVersionUID = 1L;

    /** The line, from 1. */
    private final long line;

    /** The cause alone. */
    private final String problem;

    RecordException(long line, String problem) {
        this(line, "", problem);
    }

    RecordException(long line, String move, String problem) {
        super("line " + line + (move.isEmpty() ? "" : ", " + move) + ": " + problem);
        this.line = line;
        this.problem = problem;
    }

    /** {@return the number of the line, from 1} */
    public long line() {
        return line;
    }

    /** {@return the cause without its place, for a program that shows the place in its own way} */
    public String problem() {
        return problem;
    }
}
