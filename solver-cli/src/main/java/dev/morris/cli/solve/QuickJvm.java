package dev.morris.cli.solve;

import dev.morris.cli.io.ExitCode;
import java.io.File;
import java.util.Optional;

/**
 * The launcher cannot tell a game's size, so it first runs {@code solve} or {@code stats} as its child, in a JVM
 * without the optimising compiler. That JVM gives up a large game at once, and the launcher starts one that is tuned
 * for it.
 */
public final class QuickJvm extends Thread {
    /** For a larger game, the optimising compiler saves more time than starting a second JVM costs. */
    private static final long MOST_CELLS = 1 << 24;

    private static final long POLL_MILLIS = 20;

    private QuickJvm() {
        setDaemon(true);
    }

    /** The exit code that asks the launcher for the other JVM, or empty if the solve is to run here. */
    public static Optional<Integer> handOver(long cells) {
        Integer exitIfLarge = Integer.getInteger("morris.exitIfLarge");
        if (exitIfLarge == null || cells > MOST_CELLS) {
            return Optional.ofNullable(exitIfLarge);
        }
        new QuickJvm().start();
        return Optional.empty();
    }

    /** Halts this JVM when the launcher ends: a user who kills the launcher means to stop the solve. */
    @Override
    public void run() {
        Long launcher = Long.getLong("morris.launcher");
        // A shell on Windows, or outside this JVM's container, numbers processes in its own way.
        if (launcher == null
                || File.separatorChar != '/'
                || ProcessHandle.current().parent().isEmpty()) {
            return;
        }
        try {
            while (ProcessHandle.of(launcher).isPresent()) {
                Thread.sleep(POLL_MILLIS);
            }
            Runtime.getRuntime().halt(ExitCode.FAILED);
        } catch (InterruptedException e) {
            interrupt();
        }
    }
}
