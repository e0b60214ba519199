/**
 * Writing files safely, and saying why the file system refused. It is not exported: the library and the command line,
 * which are released together, share it.
 */
@NullMarked
package dev.morris.files;

import org.jspecify.annotations.NullMarked;
