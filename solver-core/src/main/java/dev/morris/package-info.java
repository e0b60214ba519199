/** The two exceptions that the library throws: one for bad input, one for a table that cannot answer. */
@NullMarked
package dev.morris;

import org.jspecify.annotations.NullMarked;
