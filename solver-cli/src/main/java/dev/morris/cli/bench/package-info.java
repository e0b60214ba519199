/** {@code morris bench}: the solver's speed once the JVM is warm. */
@NullMarked
package dev.morris.cli.bench;

import org.jspecify.annotations.NullMarked;
