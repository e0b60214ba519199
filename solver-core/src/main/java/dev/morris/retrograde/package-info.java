/** Solves each sector from the sectors that its moves lead to. */
@NullMarked
package dev.morris.retrograde;

import org.jspecify.annotations.NullMarked;
