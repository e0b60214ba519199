package dev.morris.cli.serve;

import dev.morris.tablebase.Progress;
import java.time.Duration;

/** The time that one request may work for. A long job reports its progress here, and is stopped when time is up. */
final class Budget implements Progress {
    /** Well inside the JDK's limit on a response, so that the client is still there to hear of a refusal. */
    static final Duration USUAL = Duration.ofSeconds(20);

    /** The work was stopped, or never got its turn. */
    static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Exceeded(String message) {
            super(message);
        }
    }

    private final Duration time;
    private final long started = System.nanoTime();

    Budget(Duration time) {
        this.time = time;
    }

    Duration left() {
        Duration left = time.minusNanos(System.nanoTime() - started);
        return left.isNegative() ? Duration.ZERO : left;
    }

    void check() {
        if (left().isZero()) {
            throw exceeded("this needs more work");
        }
    }

    Exceeded exceeded(String cause) {
        return new Exceeded(cause + " than the " + time.toSeconds()
                + " s that the server gives one request: try again, or use the command line, which has no limit");
    }

    @Override
    public void report(long done, long total) {
        if (done < total) {
            check();
        }
    }
}
