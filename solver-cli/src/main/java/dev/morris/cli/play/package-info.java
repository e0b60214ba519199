/** {@code morris play} and {@code morris puzzles}: practice in the terminal. */
@NullMarked
package dev.morris.cli.play;

import org.jspecify.annotations.NullMarked;
