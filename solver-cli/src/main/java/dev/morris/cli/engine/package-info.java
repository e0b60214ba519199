/** Sanmill's engine protocol, and Morris as an engine that speaks it. */
@NullMarked
package dev.morris.cli.engine;

import org.jspecify.annotations.NullMarked;
