/** The commands. Each parses its arguments, calls the library's exported API and renders the answer. */
@NullMarked
package dev.morris.cli;

import org.jspecify.annotations.NullMarked;
