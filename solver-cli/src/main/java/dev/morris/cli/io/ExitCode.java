package dev.morris.cli.io;

/** The exit codes that scripts rely on. */
public final class ExitCode {
    /** The command did its work. */
    public static final int DONE = 0;

    /** The named claim is false, or a proof does not hold. */
    public static final int FALSE = 1;

    /** Bad usage or notation, an illegal position or move, or a file that cannot be used. */
    public static final int BAD_INPUT = 2;

    /** A table is missing, damaged, for other rules, or cannot be written. */
    public static final int BAD_TABLE = 3;

    /** The command could not finish: it ran out of memory, could not write its output, or met a fault of its own. */
    public static final int FAILED = 4;

    private ExitCode() {}
}
