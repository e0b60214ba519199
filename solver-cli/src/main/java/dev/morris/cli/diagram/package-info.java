/** {@code morris diagram}: positions as figures. */
@NullMarked
package dev.morris.cli.diagram;

import org.jspecify.annotations.NullMarked;
