/**
 * Solves a variant, opens its table, probes positions and rates moves. Start at {@link dev.morris.tablebase.Tablebase}.
 *
 * <p>Inside the package, a <em>code</em> is a value as an int: 0 for a draw, and otherwise the plies plus one. So a
 * loss has an odd code, and a win an even one.
 */
@NullMarked
package dev.morris.tablebase;

import org.jspecify.annotations.NullMarked;
