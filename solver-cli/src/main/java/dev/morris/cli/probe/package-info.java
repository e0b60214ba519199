/** {@code morris probe} and {@code morris line}: questions about a position. */
@NullMarked
package dev.morris.cli.probe;

import org.jspecify.annotations.NullMarked;
