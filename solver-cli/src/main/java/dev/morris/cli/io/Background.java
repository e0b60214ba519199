package dev.morris.cli.io;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** Work on another thread, whose failure must end the command as it would have on this one. */
public final class Background {
    private Background() {}

    public static <T> T await(Future<T> work) throws InterruptedException {
        try {
            return work.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        }
    }
}
