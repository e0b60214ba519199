package dev.morris.tablebase;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/**
 * Turns an interrupt back into an {@link InterruptedException}. The workers' tasks cannot throw a checked exception, so
 * they throw {@link CancellationException} and leave the thread's flag set.
 */
final class Interrupts {
    private Interrupts() {}

    static void run(String work, Runnable job) throws InterruptedException {
        allowedIn(work, () -> {
            job.run();
            return work;
        });
    }

    static <T> T allowedIn(String work, Supplier<T> job) throws InterruptedException {
        try {
            return job.get();
        } catch (CancellationException e) {
            if (!Thread.interrupted()) {
                throw e;
            }
            throw new InterruptedException(work + " was interrupted");
        }
    }
}
