/** Solves a variant, opens its table, probes positions and rates moves. Start at {@link dev.morris.tablebase.Tablebase}. */
@NullMarked
package dev.morris.tablebase;

import org.jspecify.annotations.NullMarked;
