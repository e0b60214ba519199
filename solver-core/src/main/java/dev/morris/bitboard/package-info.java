/**
 * Move generation on raw bitboards, unchecked and free of allocation. Bit {@code i} is point {@code i}. Start at {@link
 * dev.morris.bitboard.Mechanics}, which joins a board's {@code Graph} to a variant's {@code Options}.
 */
@NullMarked
package dev.morris.bitboard;

import org.jspecify.annotations.NullMarked;
