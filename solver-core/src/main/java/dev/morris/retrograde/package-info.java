/**
 * The solver: retrograde analysis on arrays of one byte a position, with no graph and no hash table.
 *
 * <h2>Sectors, rows and columns</h2>
 *
 * Positions are relative to the side to move, the <em>mover</em>, so colours need no index; the other side is the
 * <em>waiter</em>. A <em>sector</em> is all positions with the same numbers of men on the board and in hand. Its cells
 * form a grid. The row is the <em>orbit</em> of the waiter's men under the board's symmetries. The column is the
 * <em>colex rank</em> of the mover's men among the points that the waiter leaves free.
 *
 * <p>Take a ring of six points, with the waiter on points 0 and 2. That set is the smallest bitboard of its orbit, so it
 * has a row. The free points 1, 3, 4 and 5 are <em>squeezed</em> (PEXT) to 0, 1, 2 and 3, and a mover with two men has
 * six columns:
 *
 * <pre>
 *   column      0     1     2     3     4     5
 *   squeezed   0,1   0,2   1,2   0,3   1,3   2,3
 *   points     1,3   1,4   3,4   1,5   3,5   4,5
 * </pre>
 *
 * A move shifts only the mover's men. Sliding from 3 to 4 goes from column 0 to column 1, which is called its
 * <em>arrival</em>. So moves, and the un-moves that find a position's predecessors, stay within one row, in the cache.
 * What costs is the change of sides: the arrival 1,4 becomes the waiter, a turn of the ring maps it onto 0,3, the
 * smallest of its orbit, and the old waiter, turned likewise, gives the column in that row. That is a cache miss, and it
 * is done once for each position, never once for each move.
 *
 * <h2>Exits</h2>
 *
 * A placement or a capture is an <em>exit</em>: it leads to a sector with fewer men in hand or in the game, which
 * {@link Schedule} has solved before. Values are compared as <em>scores</em>, which order them so that the best move has
 * the greatest. {@link Captures} picks the best victims beforehand, in the rows of the side that loses them, where all
 * the choices lie together.
 *
 * <p>A placing sector has only exits, and takes one pass. {@link Arrivals} gathers the value of each arrival, for a
 * {@link Band} of like rows at a time. {@link PlacingPly} then offers its score to the columns that lack one of its
 * men, eight rows at once in a long (SWAR).
 *
 * <h2>Sliding sectors</h2>
 *
 * Slides, hops, flights and passes lead from m men against o to o against m and back, so {@link SlidingPair} solves
 * those two sectors together, one ply of distance at a time. An undecided cell counts its moves that are not yet known
 * to lose. The <em>frontier</em>, the cells that the last ply settled, is turned to the other side's point of view and
 * marked in a {@link CellBitmap}. Each row then un-moves its marks: a predecessor of a loss is won, and a predecessor of
 * a win counts one move off, and is lost at zero. In the example, once the position after column 1 is found lost in 4
 * plies, column 0 is won in 5. A value that an exit gives waits in {@link PendingExits} until its ply comes. What is
 * never settled is a draw.
 *
 * <h2>Threads and memory</h2>
 *
 * {@link Workers} take rows or bands from a shared counter, and write to nothing in common but the frontier. Addresses
 * are worked out for a batch and read in a second, short loop, so that cache misses overlap. {@link SectorArrays} drops
 * each sector after its last use, and lets those that are needed last wait on disk if the heap is short.
 */
@NullMarked
package dev.morris.retrograde;

import org.jspecify.annotations.NullMarked;
