/** What {@code morris verify} shows, saves and reads: verdicts, and the proof as a file. */
@NullMarked
package dev.morris.cli.verify;

import org.jspecify.annotations.NullMarked;
