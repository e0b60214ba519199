/**
 * Computer opponents and puzzles. An {@link dev.morris.play.Opponent} takes its move from a table where it may, and
 * from a search elsewhere. {@link dev.morris.play.Puzzles} picks positions with one winning move from random games.
 * Unless time limits a search, the same seed gives the same moves and puzzles.
 */
@NullMarked
package dev.morris.play;

import org.jspecify.annotations.NullMarked;
