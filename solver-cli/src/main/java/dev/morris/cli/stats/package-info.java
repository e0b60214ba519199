/** {@code morris stats}: counts over a whole game. */
@NullMarked
package dev.morris.cli.stats;

import org.jspecify.annotations.NullMarked;
