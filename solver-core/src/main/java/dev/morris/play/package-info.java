/** Practice: opponents of three strengths, and puzzles. The same seed always gives the same moves and puzzles. */
@NullMarked
package dev.morris.play;

import org.jspecify.annotations.NullMarked;
