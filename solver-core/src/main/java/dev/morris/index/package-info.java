/**
 * A perfect index: from a position to its cell in a {@link Sector} and back, and the {@link PackedValue} that a cell
 * holds. The package comment of {@code dev.morris.retrograde} works through an example.
 */
@NullMarked
package dev.morris.index;

import org.jspecify.annotations.NullMarked;
