/** Positions as figures: {@link dev.morris.diagram.Diagram} writes standalone SVG. */
@NullMarked
package dev.morris.diagram;

import org.jspecify.annotations.NullMarked;
