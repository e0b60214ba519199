package dev.morris.cli.io;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.morris.tablebase.Progress;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Shows progress and the time left on standard error: a bar on a terminal, and otherwise a plain line now and then.
 * Work that ends within a second shows nothing.
 */
public final class ProgressDisplay implements Progress, AutoCloseable {
    private static final long QUIET_NANOS = SECONDS.toNanos(1);
    private static final long BAR_INTERVAL_NANOS = MILLISECONDS.toNanos(200);
    private static final long LINE_INTERVAL_NANOS = SECONDS.toNanos(10);
    private static final int BAR_WIDTH = 30;

    private final Terminal terminal;
    private final String activity;
    private final LongSupplier nanoClock;
    private long started;
    private long nextDue = QUIET_NANOS;
    private int drawnWidth;

    public ProgressDisplay(Terminal terminal, String activity) {
        this(terminal, activity, System::nanoTime);
    }

    ProgressDisplay(Terminal terminal, String activity, LongSupplier nanoClock) {
        this.terminal = terminal;
        this.activity = activity;
        this.nanoClock = nanoClock;
        this.started = nanoClock.getAsLong();
    }

    @Override
    public synchronized void report(long done, long total) {
        if (done == 0) {
            // What came before the work, such as reading a table's checksums, says nothing about its pace.
            started = nanoClock.getAsLong();
        }
        long elapsed = nanoClock.getAsLong() - started;
        if (elapsed < nextDue || done <= 0 || done >= total) {
            return;
        }
        double share = (double) done / total;
        String state =
                (int) (100 * share) + "%, " + roughly(Duration.ofNanos((long) (elapsed / share) - elapsed)) + " left";
        if (terminal.canRedraw()) {
            int filled = (int) (BAR_WIDTH * share);
            draw(activity + " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + state);
            nextDue = elapsed + BAR_INTERVAL_NANOS;
        } else {
            terminal.note(activity + ": " + state);
            nextDue = elapsed + LINE_INTERVAL_NANOS;
        }
    }

    private void draw(String line) {
        terminal.redraw(line + " ".repeat(Math.max(0, drawnWidth - line.length())));
        drawnWidth = line.length();
    }

    private static String roughly(Duration time) {
        if (time.toDays() > 1) {
            return time.toDays() > 365 ? "over a year" : time.toDays() + " days";
        }
        if (time.toHours() > 0) {
            return time.toHours() + " h " + time.toMinutesPart() + " min";
        }
        if (time.toMinutes() > 0) {
            return time.toMinutes() + " min " + time.toSecondsPart() + " s";
        }
        return Math.max(1, time.toSeconds()) + " s";
    }

    /** Wipes the bar, so that the result starts on a clean line. */
    @Override
    public synchronized void close() {
        if (drawnWidth > 0) {
            draw("");
        }
    }
}
