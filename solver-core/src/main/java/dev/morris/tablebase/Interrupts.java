package dev.morris.tablebase;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** Inside, an interrupt travels unchecked, through the workers' tasks. At the front door it becomes Java's usual one. */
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
