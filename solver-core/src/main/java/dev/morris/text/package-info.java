/**
 * Users' text: decoding it, matching the names that they type, and showing it safely. It is not exported: the library
 * and the command line, which are released together, share it.
 */
@NullMarked
package dev.morris.text;

import org.jspecify.annotations.NullMarked;
