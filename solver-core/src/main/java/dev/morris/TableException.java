package dev.morris;

import java.util.OptionalInt;

/** A table cannot answer or cannot be written. The message names the file and the cause. */
public final class TableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What went wrong. Later releases may add reasons. */
    public enum Reason {
        /** There is no file at the path. */
        MISSING,
        /** The file has no bytes. */
        EMPTY,
        /** The file is something other than a table. */
        NOT_A_TABLE,
        /** The file is shorter than its header says. */
        TRUNCATED,
        /** A checksum fails, or a value contradicts its moves. */
        CORRUPT,
        /** The table was solved for another variant. */
        OTHER_RULES,
        /** The table was written in a format that this release does not know. */
        NEWER_FORMAT,
        /** The position lies outside what has been solved. */
        NOT_SOLVED,
        /** The operating system refused a read. */
        CANNOT_READ,
        /** The operating system refused a write, or the disk is too small. */
        CANNOT_WRITE,
        /** Another solve is writing to the same path. */
        BUSY,
        /** The heap is too small for the work. */
        TOO_LITTLE_MEMORY
    }

    /** What went wrong. */
    private final Reason reason;

    /** See {@link #maxMen()}; 0 for none. */
    private final int maxMen;

    /**
     * Creates the exception.
     *
     * @param reason what went wrong
     * @param message one line that names the table
     */
    public TableException(Reason reason, String message) {
        super(message);
        this.reason = reason;
        this.maxMen = 0;
    }

    /**
     * Creates the exception with its cause.
     *
     * @param reason what went wrong
     * @param message one line that names the table
     * @param cause the failure underneath
     */
    public TableException(Reason reason, String message, Throwable cause) {
        super(message, cause);
        this.reason = reason;
        this.maxMen = 0;
    }

    /**
     * Creates the exception for a position that is {@link Reason#NOT_SOLVED}.
     *
     * @param message one line that names the table
     * @param maxMen see {@link #maxMen()}
     */
    public TableException(String message, OptionalInt maxMen) {
        super(message);
        this.reason = Reason.NOT_SOLVED;
        this.maxMen = maxMen.orElse(0);
    }

    /** {@return the fewest men a side that a limited solve needs to hold the position asked about, if one can} */
    public OptionalInt maxMen() {
        return maxMen == 0 ? OptionalInt.empty() : OptionalInt.of(maxMen);
    }

    /** {@return what went wrong} */
    public Reason reason() {
        return reason;
    }
}
