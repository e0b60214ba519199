package dev.morris.retrograde;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A parallel for loop, cheap enough to start thousands of times a second.
 *
 * <p>The calling thread works too, and waits only for ranges that were taken, never for a helper to wake up. So a short
 * job costs no more than on one thread, which an executor's queue and futures cannot offer.
 */
public final class Workers implements AutoCloseable {
    /** Ranges for each thread: enough that they all finish together. */
    private static final int RANGES_A_THREAD = 32;

    /** Keeps a range short enough for an interrupt to be seen at once. */
    private static final int LONGEST_RANGE = 64;

    /** An idle thread spins for about 50 microseconds before it parks, as parking and waking would cost that much. */
    private static final int SPINS = 2_000;

    /** Work on the numbers from {@code from} up to {@code to}. No two threads have one {@code worker} number. */
    public interface Task {
        void run(int worker, int from, int to);
    }

    interface SingleTask {
        void run(int worker, int number);
    }

    private final Thread caller = Thread.currentThread();
    private final List<Thread> helpers = new ArrayList<>();
    private final boolean interruptible;
    private volatile @Nullable Job current;
    private volatile boolean closed;

    /** Starts the helpers; only the thread that calls this may give them work. */
    public Workers(int threads) {
        this(threads, true);
    }

    /** Workers that are not interruptible finish their jobs, and leave the caller's interrupt flag as it is. */
    public Workers(int threads, boolean interruptible) {
        this.interruptible = interruptible;
        for (int worker = 1; worker < threads; worker++) {
            Thread helper = new Helper(worker);
            helpers.add(helper);
            helper.start();
        }
    }

    public int count() {
        return helpers.size() + 1;
    }

    /**
     * Runs the task over the numbers below {@code count} and waits for it.
     *
     * @throws CancellationException if the caller is interrupted; its flag stays set
     */
    public void forEach(int count, Task task) {
        run(new Job(task, count, Math.max(1, Math.min(LONGEST_RANGE, count / (count() * RANGES_A_THREAD)))));
    }

    /** As {@link #forEach}, for numbers that each stand for much work. */
    void forEachOne(int count, SingleTask task) {
        run(new Job((worker, from, to) -> task.run(worker, from), count, 1));
    }

    private void run(Job job) {
        current = job;
        for (int i = 0; i < Math.min(helpers.size(), job.count - 1); i++) {
            LockSupport.unpark(helpers.get(i));
        }
        job.work(0);
        for (int spins = 0; job.unfinished.get() > 0; spins++) {
            pause(spins);
        }
        // A job that stayed here would keep its sectors in memory.
        current = null;
        Throwable failure = job.failure;
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private static void pause(int spins) {
        if (spins < SPINS) {
            Thread.onSpinWait();
        } else {
            LockSupport.park();
        }
    }

    /** Ends the helpers and waits for them. */
    @Override
    public void close() {
        closed = true;
        boolean interrupted = false;
        for (Thread helper : helpers) {
            LockSupport.unpark(helper);
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            caller.interrupt();
        }
    }

    private final class Helper extends Thread {
        private final int worker;

        Helper(int worker) {
            super("morris-solver-" + worker);
            this.worker = worker;
            setDaemon(true);
        }

        @Override
        public void run() {
            for (int spins = 0; !closed; spins = help() ? 0 : spins + 1) {
                pause(spins);
            }
        }

        private boolean help() {
            Job job = current;
            return job != null && job.work(worker);
        }
    }

    private final class Job {
        final Task task;
        final int count;
        final int range;
        final AtomicInteger next = new AtomicInteger();
        final AtomicInteger unfinished;
        volatile @Nullable Throwable failure;

        Job(Task task, int count, int range) {
            this.task = task;
            this.count = count;
            this.range = range;
            this.unfinished = new AtomicInteger(count);
        }

        /** Takes ranges until none is left, and tells whether there was any. */
        boolean work(int worker) {
            int finished = 0;
            for (int from; next.get() < count && (from = next.getAndAdd(range)) < count; ) {
                int to = Math.min(count, from + range);
                runUnlessFailed(worker, from, to);
                finished += to - from;
            }
            if (finished > 0 && unfinished.addAndGet(-finished) == 0 && worker > 0) {
                LockSupport.unpark(caller);
            }
            return finished > 0;
        }

        private void runUnlessFailed(int worker, int from, int to) {
            try {
                if (interruptible && caller.isInterrupted()) {
                    throw new CancellationException();
                }
                if (failure == null) {
                    task.run(worker, from, to);
                }
            } catch (RuntimeException | Error thrown) {
                failure = thrown;
            }
        }
    }
}
