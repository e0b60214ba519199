/**
 * The table file, as {@code docs/table-format.md} specifies it. {@link TableFile} reads one and {@link TableWriter}
 * writes one.
 *
 * <p>A table stores only the {@linkplain dev.morris.index.PackedValue depth} of each lost cell, in blocks of 65,536
 * cells. Both {@link Coding}s are range coders that predict a cell from similar positions before it
 * ({@link ContextOffsets}). No byte is trusted before its checksum holds.
 */
@NullMarked
package dev.morris.store;

import org.jspecify.annotations.NullMarked;
