package dev.morris.play;

import java.util.function.BooleanSupplier;

/** What a caller allows one move, in plies, positions and nanoseconds; {@link #UNSET} where the caller is silent. */
record Limits(int depth, long nodes, long nanos) {
    static final int DEEPEST = 64;
    static final int UNSET = -1;
    static final Limits NONE = new Limits(UNSET, UNSET, UNSET);

    /** Bounds a search that nothing else does, and gives the same move on any machine. */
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
