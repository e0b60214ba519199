/** Practice: opponents and puzzles. Unless time limits a search, the same seed gives the same moves and puzzles. */
@NullMarked
package dev.morris.play;

import org.jspecify.annotations.NullMarked;
