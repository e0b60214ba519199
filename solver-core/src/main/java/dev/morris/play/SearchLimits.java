package dev.morris.play;

import java.util.function.BooleanSupplier;

/** The limits on the search for one move, in plies, positions and nanoseconds. Each may be {@link #UNSET}. */
record SearchLimits(int depth, long nodes, long nanos) {
    static final int DEEPEST = 64;
    static final int UNSET = -1;
    static final SearchLimits NONE = new SearchLimits(UNSET, UNSET, UNSET);

    /** The limit when none is set. Unlike a time, it gives the same move on any machine. */
    private static final long USUAL_NODES = 100_000;

    int depthOr(int usual) {
        return depth == UNSET ? usual : depth;
    }

    long mostNodes() {
        return equals(NONE) ? USUAL_NODES : nodes == UNSET ? Long.MAX_VALUE : nodes;
    }

    /** Starts the clock. The answer tells whether the time is up or the thread has been interrupted. */
    BooleanSupplier startClock() {
        long start = System.nanoTime();
        return () -> Thread.currentThread().isInterrupted() || (nanos != UNSET && System.nanoTime() - start >= nanos);
    }
}
