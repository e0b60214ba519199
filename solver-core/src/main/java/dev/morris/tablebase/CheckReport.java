package dev.morris.tablebase;

/**
 * What a check covered; it found no fault there.
 *
 * @param bytes the bytes whose checksums hold, or 0 for a tablebase that was solved in memory
 * @param values the values that equal their best move's
 */
public record CheckReport(long bytes, long values) {}
