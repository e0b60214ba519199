package dev.morris.cli.engine;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs searches one after the other on a thread of their own, so that the engine can read {@code stop} meanwhile. */
final class SearchThread {
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final Consumer<String> output;

    // Searches are numbered from 1. This object's lock guards all of these.
    private long latest;
    private long stoppedUpTo;
    private boolean latestIsEndless;
    private @Nullable Thread searching;
    private @Nullable Throwable failure;

    SearchThread(Consumer<String> output) {
        this.output = output;
    }

    /** Queues a search that ends early when interrupted. An endless one, {@code go infinite}, answers only once stopped. */
    synchronized void start(Supplier<String> search, boolean endless) {
        stopEndless();
        long number = ++latest;
        latestIsEndless = endless;
        worker.execute(() -> {
            try {
                output.accept(answer(search, number, endless));
            } catch (RuntimeException | Error e) {
                fail(e);
            }
        });
    }

    private String answer(Supplier<String> search, long number, boolean endless) {
        begin(number);
        try {
            return search.get();
        } finally {
            end(number, endless);
        }
    }

    private synchronized void begin(long number) {
        searching = Thread.currentThread();
        if (number <= stoppedUpTo) {
            searching.interrupt();
        }
    }

    private synchronized void end(long number, boolean endless) {
        while (endless && number > stoppedUpTo) {
            try {
                wait();
            } catch (InterruptedException stop) {
                // Only stop() interrupts, and it has set stoppedUpTo.
            }
        }
        searching = null;
        Thread.interrupted(); // An interrupt would close the stream that takes the answer.
    }

    /** Makes every search so far answer at once. */
    synchronized void stop() {
        stoppedUpTo = latest;
        if (searching != null) {
            searching.interrupt();
        }
    }

    private synchronized void stopEndless() {
        if (latestIsEndless) {
            stop();
        }
    }

    private synchronized void fail(Throwable cause) {
        failure = cause;
    }

    /** Throws what a search or its answer threw, on the thread that can end the command. */
    synchronized void rethrowFailure() {
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    /** Waits until every search has answered. */
    void finish() throws InterruptedException {
        stopEndless();
        worker.shutdown();
        worker.awaitTermination(Long.MAX_VALUE, TimeUnit.SECONDS);
        rethrowFailure();
    }
}
