/** {@code morris variants}, {@code rules} and {@code perft}: what needs the rules and no values. */
@NullMarked
package dev.morris.cli.rules;

import org.jspecify.annotations.NullMarked;
