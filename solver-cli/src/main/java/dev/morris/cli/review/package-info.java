/** {@code morris review}: game records, judged move by move. */
@NullMarked
package dev.morris.cli.review;

import org.jspecify.annotations.NullMarked;
