/** The rules on raw bitboards, unchecked and free of allocation. Bit {@code i} is point {@code i}. */
@NullMarked
package dev.morris.bitboard;

import org.jspecify.annotations.NullMarked;
