package dev.morris.tablebase;

/**
 * What a successful check covered.
 *
 * @param bytes how many bytes had their checksums tested, or 0 for a tablebase that was solved in memory
 * @param values how many values were tested against their moves
 */
public record CheckReport(long bytes, long values) {}
