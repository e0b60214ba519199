package dev.morris.cli.io;

import java.io.IOException;

/** Standard output takes no more, so there is no point in going on. */
public final class OutputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean closedPipe;

    OutputException(IOException cause, boolean closedPipe) {
        super("cannot write the output: " + cause.getMessage(), cause);
        this.closedPipe = closedPipe;
    }

    /** Whether the reader has merely seen enough, as {@code head} does, which is no error. */
    public boolean isClosedPipe() {
        return closedPipe;
    }
}
