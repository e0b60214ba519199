/** The front door: solve a variant, open a table, probe positions and rate moves. */
@NullMarked
package dev.morris.tablebase;

import org.jspecify.annotations.NullMarked;
