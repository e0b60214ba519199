package dev.morris.store;

import dev.morris.bitboard.Options;
import dev.morris.index.Subsets;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Where the coders look for a cell's context. Its <em>lookalikes</em> are the positions in which one of the mover's men
 * has stepped back to the free point before its own, the lowest such man first. They lie earlier in the same row, by
 * offsets that depend only on the column, and their values predict the cell's.
 *
 * <p>Tables of offsets are cached by the number of the mover's men. A longer one starts with the shorter, so only the
 * longest is kept.
 */
final class ContextOffsets {
    /** For the adaptive coding: so far back that it is outside any block. */
    static final int NONE = Format.BLOCK_CELLS;

    /** For strips: a lookalike that is further back counts as none. */
    static final int STRIP_REACH = 255;

    private static final int FIELD = 20;

    private static final AtomicReferenceArray<long[]> ADAPTIVE = new AtomicReferenceArray<>(Options.MOST_MEN + 1);
    private static final AtomicReferenceArray<char[]> STRIPS = new AtomicReferenceArray<>(Options.MOST_MEN + 1);

    private ContextOffsets() {}

    /** By column, a byte for each of two lookalikes, the first one lowest; 0 if there is none. */
    static char[] forStrips(int men, int columns) {
        char[] table = STRIPS.get(men);
        if (table == null || table.length < columns) {
            table = new char[columns];
            for (int column = 0, set = (1 << men) - 1; column < columns; column++, set = Subsets.next(set)) {
                table[column] = (char) (offset(set, 0, STRIP_REACH, 0) | offset(set, 1, STRIP_REACH, 0) << Byte.SIZE);
            }
            STRIPS.set(men, table);
        }
        return table;
    }

    /**
     * By column, three lookalikes and three bits of context.
     *
     * <pre>
     *   bit 62          61               60           59..40   39..20   19..0
     *   third is NONE   second is NONE   first is 1   third    second   first
     * </pre>
     */
    static long[] forAdaptive(int men, int columns) {
        long[] table = ADAPTIVE.get(men);
        if (table == null || table.length < columns) {
            table = new long[columns];
            for (int column = 0, set = (1 << men) - 1; column < columns; column++, set = Subsets.next(set)) {
                table[column] =
                        pack(offset(set, 0, NONE, NONE), offset(set, 1, NONE, NONE), offset(set, 2, NONE, NONE));
            }
            ADAPTIVE.set(men, table);
        }
        return table;
    }

    private static long pack(long first, long second, long third) {
        long kind = (first == 1 ? 1 : 0) | (second == NONE ? 2 : 0) | (third == NONE ? 4 : 0);
        return kind << (3 * FIELD) | third << (2 * FIELD) | second << FIELD | first;
    }

    /** By how much a squeezed set's colex rank falls in one of its lookalikes, if that exists and is within reach. */
    private static int offset(int set, int which, int reach, int none) {
        int canStepBack = set & ~(set << 1 | 1);
        for (int skipped = 0; skipped < which; skipped++) {
            canStepBack &= canStepBack - 1;
        }
        if (canStepBack == 0) {
            return none;
        }
        int point = Integer.numberOfTrailingZeros(canStepBack);
        int offset = Subsets.count(point - 1, Integer.bitCount(set & ((1 << point) - 1)));
        return offset <= reach ? offset : none;
    }

    /** The three bits of context in an entry of {@link #forAdaptive}. */
    static int kind(long distances) {
        return (int) (distances >>> (3 * FIELD));
    }

    static int distance(long distances, int which) {
        return (int) (distances >>> (FIELD * which)) & ((1 << FIELD) - 1);
    }
}
