/** The perfect index: from a position to a cell of a sector and back, and the byte that a cell holds. */
@NullMarked
package dev.morris.index;

import org.jspecify.annotations.NullMarked;
