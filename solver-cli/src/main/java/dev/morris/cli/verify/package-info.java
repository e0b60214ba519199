/** {@code morris verify}: verdicts on the claims, and the proof as a file. */
@NullMarked
package dev.morris.cli.verify;

import org.jspecify.annotations.NullMarked;
