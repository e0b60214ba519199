package dev.morris.tablebase;

import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedPosition;
import dev.morris.index.Index;
import dev.morris.index.LongCodes;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a {@link Tablebase} gets its values: from a solve's arrays ({@link InMemoryValues}) or from a table
 * ({@link StoredValues}). Values are given as {@link PackedValue codes}. Nothing here checks that a position is
 * possible.
 */
abstract class ValueSource {
    final Index index;
    final RepetitionRule repetitionRule = new RepetitionRule(this);

    ValueSource(Index index) {
        this.index = index;
    }

    abstract boolean holds(Sector sector);

    /** The code of a cell of a sector that is held, as far as a byte tells it. */
    abstract int cellByte(Sector sector, int cell);

    abstract LongCodes longCodes(Sector sector);

    final int code(Sector sector, int cell) {
        return exact(sector, cell, cellByte(sector, cell));
    }

    private int exact(Sector sector, int cell, int cellByte) {
        return cellByte < PackedValue.LONG_LOSS ? cellByte : longCodes(sector).exact(cell, cellByte);
    }

    /** The outcome of a cell, which a subclass may find faster than its code. */
    Outcome outcome(Sector sector, int cell) {
        return Outcome.ofCode(cellByte(sector, cell));
    }

    /**
     * A cell's byte if it is lost. For any other cell, an even number or {@link PackedValue#NOT_LOST}. A table stores
     * only losses, so this is cheaper than {@link #code(Sector, int)}.
     */
    int loss(Sector sector, int cell) {
        return cellByte(sector, cell);
    }

    abstract OutcomeCounts outcomeCounts(Sector sector);

    /** What to call these values in a message. */
    abstract String description();

    void close() {}

    final List<Sector> heldSectors() {
        List<Sector> held = new ArrayList<>();
        for (Sector sector : index.sectors()) {
            if (holds(sector)) {
                held.add(sector);
            }
        }
        return held;
    }

    /** The code of a {@link PackedPosition} that follows one which is held. It is then held too, unless it is lost. */
    final int code(long position) {
        Sector sector = index.sector(PackedPosition.material(position));
        if (sector != null && !holds(sector)) { // A large solve in memory drops sectors.
            throw new Sources(index.variant(), List.of(this)).notSolved(sector.material());
        }
        return sector == null ? PackedValue.LOST : code(sector, sector.cell(position));
    }

    /** Likewise, its code if it is lost, and otherwise {@link PackedValue#DRAW}. */
    final int loss(long position) {
        Sector sector = index.sector(PackedPosition.material(position));
        if (sector == null) {
            return PackedValue.LOST;
        }
        int cell = sector.cell(position);
        int loss = loss(sector, cell);
        return PackedValue.isLoss(loss) && loss != PackedValue.NOT_LOST ? exact(sector, cell, loss) : PackedValue.DRAW;
    }

    /** Generates a cell's moves into {@code moves} and returns their number. */
    final int moves(Sector sector, int mover, int waiter, MoveList moves) {
        return index.mechanics().moves(mover, waiter, sector.material().moverHand(), moves);
    }
}
