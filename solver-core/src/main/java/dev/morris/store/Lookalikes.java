package dev.morris.store;

import dev.morris.index.Subsets;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * For each column, how far back in its row three similar positions lie: those in which one of the mover's men stands
 * on the free point before its own. Their values predict the column's.
 *
 * <pre>
 *   bits 62..60   59..40      39..20       19..0
 *        kind     third man   second man   first man that can step back
 * </pre>
 */
final class Lookalikes {
    /** So far back that it is outside any block. */
    static final int NONE = Format.BLOCK_CELLS;

    private static final int FIELD = 20;

    /** By the mover's men. A longer table starts with the shorter one, so only the longest is kept. */
    private static final AtomicReferenceArray<long[]> TABLES = new AtomicReferenceArray<>(16);

    private Lookalikes() {}

    static long[] of(int men, int columns) {
        long[] table = TABLES.get(men);
        if (table == null || table.length < columns) {
            table = build(men, columns);
            TABLES.set(men, table);
        }
        return table;
    }

    static long[] build(int men, int columns) {
        long[] table = new long[columns];
        for (int column = 0, set = (1 << men) - 1; column < columns; column++, set = Subsets.next(set)) {
            table[column] = distances(set);
        }
        return table;
    }

    private static long distances(int set) {
        long distances = 0;
        int canStepBack = canStepBack(set);
        for (int which = 0; which < 3; which++) {
            int man = canStepBack & -canStepBack;
            long distance = man == 0 ? NONE : Math.min(NONE, stepBack(set, man));
            distances |= distance << (FIELD * which);
            canStepBack ^= man;
        }
        long kind = (distance(distances, 0) == 1 ? 1 : 0)
                | (distance(distances, 1) == NONE ? 2 : 0)
                | (distance(distances, 2) == NONE ? 4 : 0);
        return kind << (3 * FIELD) | distances;
    }

    /** Those men of a squeezed set whose point before is empty. */
    static int canStepBack(int set) {
        return set & ~(set << 1 | 1);
    }

    /** By how much the colex rank falls when that man steps back. */
    static int stepBack(int set, int man) {
        return Subsets.count(Integer.numberOfTrailingZeros(man) - 1, Integer.bitCount(set & (man - 1)));
    }

    /** Three bits on how much the lookalikes have to tell: the first is the cell before, the second is none, the third. */
    static int kind(long distances) {
        return (int) (distances >>> (3 * FIELD));
    }

    static int distance(long distances, int which) {
        return (int) (distances >>> (FIELD * which)) & ((1 << FIELD) - 1);
    }
}
