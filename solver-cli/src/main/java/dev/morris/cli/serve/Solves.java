package dev.morris.cli.serve;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Progress;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;

/** Solves variants in the background. Small ones have a thread of their own, so that they never wait for a long solve. */
final class Solves implements AutoCloseable {
    private static final long QUICK_CELLS = 1 << 24;

    /** A solve that nobody has asked about for so long gives way to one that is waiting. */
    private static final long ABANDONED_NANOS = 3_000_000_000L;

    private static final class Solve {
        final CompletableFuture<Tablebase> values = new CompletableFuture<>();
        volatile long wantedUntil = System.nanoTime();
    }

    private final BiFunction<Variant, Progress, Tablebase> solver;
    private final Map<Variant, Solve> begun = new ConcurrentHashMap<>();
    private final ThreadPoolExecutor quick = oneThread();
    private final ThreadPoolExecutor slow = oneThread();

    Solves(BiFunction<Variant, Progress, Tablebase> solver) {
        this.solver = solver;
    }

    private static ThreadPoolExecutor oneThread() {
        return new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
    }

    boolean hasBegun(Variant variant) {
        return begun.containsKey(variant);
    }

    /** A variant's values, or empty if they are not ready within this time. The solve then goes on. */
    Optional<Tablebase> await(Variant variant, Duration patience) {
        Solve solve = begun.computeIfAbsent(variant, this::begin);
        solve.wantedUntil = Math.max(solve.wantedUntil, System.nanoTime() + patience.toNanos());
        try {
            return Optional.of(solve.values.get(patience.toNanos(), TimeUnit.NANOSECONDS));
        } catch (TimeoutException | CancellationException notYet) {
            return Optional.empty();
        } catch (ExecutionException failed) {
            begun.remove(variant, solve);
            throw failed.getCause() instanceof RuntimeException cause
                    ? cause
                    : new IllegalStateException(failed.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Budget.Exceeded("the server is stopping");
        }
    }

    private Solve begin(Variant variant) {
        Solve solve = new Solve();
        ThreadPoolExecutor lane = Solver.of(variant).cells() <= QUICK_CELLS ? quick : slow;
        Progress unlessAbandoned = (done, total) -> {
            if (lane.isShutdown()
                    || (System.nanoTime() - solve.wantedUntil > ABANDONED_NANOS
                            && !lane.getQueue().isEmpty())) {
                throw new CancellationException();
            }
        };
        lane.execute(() -> {
            try {
                solve.values.complete(solver.apply(variant, unlessAbandoned));
                begun.remove(variant, solve);
            } catch (CancellationException abandoned) {
                begun.remove(variant, solve);
                solve.values.cancel(false);
            } catch (RuntimeException | Error failure) {
                solve.values.completeExceptionally(failure); // It stays, for whoever asks next.
            }
        });
        return solve;
    }

    @Override
    public void close() {
        quick.shutdown();
        slow.shutdown();
    }
}
