package dev.morris.index;

import dev.morris.bitboard.Symmetries;

/**
 * A shortcut from a position to its cell, for boards whose bitboards fit two bytes and so can index a table. It spares
 * a probe a third of its work. A waiter's entry is filled in when it is first asked for; a race writes the same value twice.
 *
 * <pre>
 *   bits 31..16                              15..4   3..0
 *        points free of the representative   row     a symmetry that maps the waiter onto the representative
 * </pre>
 */
final class SmallBoardCells {
    static final int MOST_POINTS = 16;

    private final Index index;
    private final int[] byWaiter = new int[1 << MOST_POINTS];

    /** For each symmetry, each byte of a board's bitboard and each value of it, its image in the layout. */
    private final char[] images = new char[16 << 9];

    SmallBoardCells(Index index, Layout layout) {
        this.index = index;
        Symmetries symmetries = layout.symmetries();
        for (int at = 0; at < symmetries.count() << 9; at++) {
            int men = (at & 256) == 0 ? at & 255 : (at & 255) << 8;
            images[at] = (char) symmetries.apply(at >>> 9, layout.fromBoard(men));
        }
    }

    int cell(int mover, int waiter, int moverMen, int columns) {
        int entry = byWaiter[waiter & 0xFFFF];
        if (entry == 0) {
            entry = learn(waiter);
        }
        int table = (entry & 15) << 9;
        int image = images[table + (mover & 255)] | images[table + 256 + (mover >>> 8 & 255)];
        return (entry >>> 4 & 0xFFF) * columns + Subsets.rank(Bits.squeezeTwoBytes(image, entry >>> 16), moverMen);
    }

    private int learn(int waiter) {
        long entry =
                index.classes(Integer.bitCount(waiter)).entry(index.layout().fromBoard(waiter));
        byWaiter[waiter] = Classes.free(entry) << 16 | Classes.row(entry) << 4 | Classes.firstSymmetry(entry);
        return byWaiter[waiter];
    }
}
