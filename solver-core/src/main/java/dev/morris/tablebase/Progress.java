package dev.morris.tablebase;

/** Receives the progress of a long job. It is called on the thread that started the job, and should return quickly. */
@FunctionalInterface
public interface Progress {
    /** Ignores every report. */
    Progress NONE = (done, total) -> {};

    /**
     * Reports progress, in units that take roughly equal time. A resumed solve counts only what was left to do.
     *
     * @param done the work done, which never falls and ends at {@code total}
     * @param total all the work
     */
    void report(long done, long total);
}
