/** Turns the library's answers into text for people and JSON for programs. */
@NullMarked
package dev.morris.cli.render;

import org.jspecify.annotations.NullMarked;
