package dev.morris.cli.serve;

import dev.morris.InvalidInputException;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Solves users' rules on demand, one variant at a time, and keeps those that were used last. */
final class OnDemandSolver {
    private static final long MOST_CELLS = 1 << 27;
    private static final int MOST_VARIANTS = 16;

    /** A cell takes a byte. The kept values get a quarter of the heap, and the solve in progress another. */
    private static final int HEAP_SHARE = 4;

    /** A variant's values, or why it has none. */
    private record Attempt(Optional<Tablebase> table, long cells, String problem) {}

    private final long mostCells;
    private final LruCache<Variant, Attempt> attempts;
    private final Lock oneAtATime = new ReentrantLock(true);

    OnDemandSolver() {
        this(Math.min(MOST_CELLS, Runtime.getRuntime().maxMemory() / HEAP_SHARE));
    }

    OnDemandSolver(long mostCells) {
        this.mostCells = mostCells;
        this.attempts = new LruCache<>(MOST_VARIANTS, mostCells, Attempt::cells);
    }

    /** Why a variant will get no values here, as far as that is known without solving it. */
    Optional<String> obstacle(Variant variant) {
        return known(variant).filter(attempt -> attempt.table().isEmpty()).map(Attempt::problem);
    }

    /** The values, or empty if there is an {@link #obstacle}. */
    Optional<Tablebase> table(Variant variant, Budget budget) {
        return known(variant).orElseGet(() -> waitAndSolve(variant, budget)).table();
    }

    private Optional<Attempt> known(Variant variant) {
        return attempts.get(variant).or(() -> {
            long cells = Solver.of(variant).cells();
            if (cells <= mostCells) {
                return Optional.empty();
            }
            String problem =
                    String.format(Locale.ROOT, "it has %,d cells, and the server solves at most %,d", cells, mostCells);
            return Optional.of(refuse(variant, problem));
        });
    }

    private Attempt waitAndSolve(Variant variant, Budget budget) {
        try {
            if (!oneAtATime.tryLock(budget.left().toNanos(), TimeUnit.NANOSECONDS)) {
                throw budget.exceeded("other rules are being solved, for longer");
            }
            try {
                Optional<Attempt> meanwhile = attempts.get(variant);
                return meanwhile.isPresent() ? meanwhile.get() : solve(variant, budget);
            } finally {
                oneAtATime.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Budget.Exceeded("the server is stopping");
        }
    }

    private Attempt solve(Variant variant, Budget budget) throws InterruptedException {
        Solver solver = Solver.of(variant).withProgress(budget);
        try {
            return attempts.put(variant, new Attempt(Optional.of(solver.solve().tablebase()), solver.cells(), ""));
        } catch (InvalidInputException unsolvable) {
            return refuse(variant, String.valueOf(unsolvable.getMessage()));
        }
    }

    private Attempt refuse(Variant variant, String problem) {
        return attempts.put(variant, new Attempt(Optional.empty(), 0, problem));
    }
}
