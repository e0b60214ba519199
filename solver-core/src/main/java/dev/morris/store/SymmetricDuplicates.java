package dev.morris.store;

import dev.morris.bitboard.Permutations;
import dev.morris.index.Bits;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;
import java.util.Arrays;

/**
 * Finds the cells of a block that repeat an earlier one. A row whose waiter is symmetric holds mirror images of one
 * position, and they need not be coded twice: they are an eighth of {@code six}.
 */
final class SymmetricDuplicates {
    private final char[] distances = new char[Format.BLOCK_CELLS];

    /** How far before a cell of the block its twin is, or 0 if it has none there. */
    int distance(int cellOfBlock) {
        return distances[cellOfBlock & (Format.BLOCK_CELLS - 1)];
    }

    void find(Sector sector, int block) {
        int first = block * Format.BLOCK_CELLS;
        int end = first + Format.cellsInBlock(sector, block);
        Arrays.fill(distances, 0, end - first, (char) 0);
        for (int rowStart = first - first % sector.columns(); rowStart < end; rowStart += sector.columns()) {
            int row = rowStart / sector.columns();
            int free = sector.index().mechanics().allPoints() ^ sector.waiters().representative(row);
            int from = Math.max(0, first - rowStart);
            int to = Math.min(sector.columns(), end - rowStart);
            for (int rest = sector.waiters().stabiliser(row) & ~1; rest != 0; rest &= rest - 1) {
                mirror(sector, Integer.numberOfTrailingZeros(rest), free, from, to, rowStart - first);
            }
        }
    }

    /** Notes the images that a symmetry has among the columns from {@code from} up to {@code to}. */
    private void mirror(Sector sector, int symmetry, int free, int from, int to, int rowOffset) {
        Permutations symmetries = sector.index().pointOrder().symmetries();
        int men = sector.material().mover();
        for (int column = from, set = Subsets.unrank(from, men); column < to; column++, set = Subsets.next(set)) {
            int image = Subsets.rank(Bits.squeeze(symmetries.apply(symmetry, Bits.spread(set, free)), free), men);
            int distance = image < from ? 0 : column - image;
            distances[rowOffset + column] = (char) Math.max(distances[rowOffset + column], distance);
        }
    }
}
