package dev.morris.store;

import dev.morris.bitboard.Options;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * A strip is 1,024 consecutive cells that are coded by themselves: first which are lost, then the level of each that is.
 * This is what its encoder and its decoder share: the levels so far, and where each cell's lookalikes are.
 */
final class Strip {
    static final int BITS = 10;
    static final int CELLS = 1 << BITS;

    /** A group of this many strips has one checksum, and a block has as many groups. */
    static final int IN_GROUP = 8;

    /** Lookalikes are at most this far back. So many zeros come before the strip, and looking back needs no test. */
    private static final int REACH = 255;

    /** By the mover's men, then by column. A longer table starts with the shorter one, so only the longest is kept. */
    private static final AtomicReferenceArray<char[]> DISTANCES = new AtomicReferenceArray<>(Options.MOST_MEN + 1);

    /** A bit for each cell that is lost. */
    final long[] lost = new long[CELLS / Long.SIZE];

    private final byte[] levels = new byte[2 * CELLS];

    /** For each cell, a byte for each of its two lookalikes: how far back it is, or 0 for the cell itself if none. */
    private final char[] distances = new char[CELLS];

    /** Prepares for the levels of the strip that begins at a cell. */
    void startLevels(Sector sector, int firstCell) {
        Arrays.fill(levels, REACH, REACH + CELLS, (byte) 0);
        char[] byColumn = distances(sector.material().mover(), sector.columns());
        for (int at = 0, column = firstCell % sector.columns(); at < CELLS; column = 0) {
            int length = Math.min(CELLS - at, sector.columns() - column);
            System.arraycopy(byColumn, column, distances, at, length);
            at += length;
        }
    }

    private static char[] distances(int men, int columns) {
        char[] table = DISTANCES.get(men);
        if (table == null || table.length < columns) {
            table = new char[columns];
            for (int column = 0, set = (1 << men) - 1; column < columns; column++, set = Subsets.next(set)) {
                int movable = Lookalikes.canStepBack(set);
                table[column] = (char) (distance(set, movable) | distance(set, movable & (movable - 1)) << Byte.SIZE);
            }
            DISTANCES.set(men, table);
        }
        return table;
    }

    private static int distance(int set, int movable) {
        int distance = movable == 0 ? 0 : Lookalikes.stepBack(set, movable & -movable);
        return distance <= REACH ? distance : 0;
    }

    int firstLookalike(int cell) {
        return levels[(REACH + cell - (distances[cell] & 255)) & (2 * CELLS - 1)];
    }

    int secondLookalike(int cell) {
        return levels[(REACH + cell - (distances[cell] >>> Byte.SIZE)) & (2 * CELLS - 1)];
    }

    /** Writes the codes of the lost cells among the first so many. */
    void copyLosses(byte[] cells, int first, int length) {
        for (int cell = 0; cell < length; cell++) {
            int code = Format.code(levels[REACH + cell]);
            cells[first + cell] = (byte) (code & ~(code >> 31));
        }
    }

    void setLevel(int cell, int level) {
        levels[REACH + cell] = (byte) level;
    }
}
