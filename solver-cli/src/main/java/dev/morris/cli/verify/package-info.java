/** {@code morris verify}: verdicts on the claims. */
@NullMarked
package dev.morris.cli.verify;

import org.jspecify.annotations.NullMarked;
