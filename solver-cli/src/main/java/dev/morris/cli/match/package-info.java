/** Refereeing an outside engine against our opponents, and rating its moves. */
@NullMarked
package dev.morris.cli.match;

import org.jspecify.annotations.NullMarked;
