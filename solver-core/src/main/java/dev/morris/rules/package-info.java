/**
 * Boards, variants, positions, moves and games, with their notation. Every type but the builder is immutable and
 * thread-safe.
 */
@NullMarked
package dev.morris.rules;

import org.jspecify.annotations.NullMarked;
