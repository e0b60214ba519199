package dev.morris.cli.engine;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs searches one after the other beside the thread that reads commands, so that {@code stop} is heard. */
final class Thinker {
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final Consumer<String> output;

    // Searches are numbered from 1. This object's lock guards all of these.
    private long asked;
    private long stopped;
    private long lastEndless;
    private @Nullable Thread searching;
    private @Nullable Throwable failure;

    Thinker(Consumer<String> output) {
        this.output = output;
    }

    /** Queues a search that ends early when interrupted. An endless one keeps its answer until it is stopped. */
    synchronized void start(Supplier<String> search, boolean endless) {
        stopEndless();
        long number = ++asked;
        lastEndless = endless ? number : lastEndless;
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
        if (number <= stopped) {
            searching.interrupt();
        }
    }

    private synchronized void end(long number, boolean endless) {
        while (endless && number > stopped) {
            try {
                wait();
            } catch (InterruptedException stop) {
                // The loop's test sees it.
            }
        }
        searching = null;
        Thread.interrupted(); // An interrupt would close the stream that takes the answer.
    }

    /** Makes every search so far answer at once. */
    synchronized void stop() {
        stopped = asked;
        if (searching != null) {
            searching.interrupt();
        }
    }

    private synchronized void stopEndless() {
        if (lastEndless > stopped) {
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

    /** Waits for the answers that are owed. */
    void finish() throws InterruptedException {
        stopEndless();
        worker.shutdown();
        worker.awaitTermination(Long.MAX_VALUE, TimeUnit.SECONDS);
        rethrowFailure();
    }
}
