/** Everything that enters or leaves the process: the standard streams, users' files and the exit code. */
@NullMarked
package dev.morris.cli.io;

import org.jspecify.annotations.NullMarked;
