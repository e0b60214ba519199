/** The program's frame. Each command, in a package below, parses its arguments, calls the library and renders. */
@NullMarked
package dev.morris.cli;

import org.jspecify.annotations.NullMarked;
