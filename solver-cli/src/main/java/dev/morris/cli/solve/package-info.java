/** {@code morris solve}, {@code check} and {@code convert}: making and testing tables. */
@NullMarked
package dev.morris.cli.solve;

import org.jspecify.annotations.NullMarked;
