/** {@code morris solve} and {@code morris check}: making and testing tables. */
@NullMarked
package dev.morris.cli.solve;

import org.jspecify.annotations.NullMarked;
