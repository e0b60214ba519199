/** {@code morris positions}: positions as rows for other tools. */
@NullMarked
package dev.morris.cli.positions;

import org.jspecify.annotations.NullMarked;
