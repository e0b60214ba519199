package dev.morris.record;

import dev.morris.InvalidInputException;

/**
 * A fault at a known place in a record. The message gives the game's number from the second game on, the line, the
 * move's number if it has one, and the cause.
 */
public final class RecordException extends InvalidInputException {
    private static final long serialVersionUID = 1L;

    /** The line, from 1. */
    private final long line;

    /** The move in words, or nothing. */
    private final String move;

    /** The cause alone. */
    private final String problem;

    RecordException(long line, String problem) {
        this(1, line, "", problem);
    }

    RecordException(long game, long line, String move, String problem) {
        super((game > 1 ? "game " + game + ", " : "") + "line " + line + (move.isEmpty() ? "" : ", " + move) + ": "
                + problem);
        this.line = line;
        this.move = move;
        this.problem = problem;
    }

    RecordException inGame(long game) {
        return new RecordException(game, line, move, problem);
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
