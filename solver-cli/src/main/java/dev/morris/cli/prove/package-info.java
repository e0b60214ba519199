/** {@code morris prove}, and proofs as files. */
@NullMarked
package dev.morris.cli.prove;

import org.jspecify.annotations.NullMarked;
