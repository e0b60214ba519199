package dev.morris.tablebase;

import dev.morris.TableException;
import dev.morris.bitboard.Material;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.index.Index;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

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

    /** The code of a cell of a sector that is held. */
    abstract int code(Sector sector, int cell);

    /** The outcome of a cell, which a subclass may find faster than its code. */
    Outcome outcome(Sector sector, int cell) {
        return Outcome.ofCode(code(sector, cell));
    }

    /**
     * A cell's code if it is lost. For any other cell, an even number or {@link PackedValue#NOT_LOST}. A table stores
     * only losses, so this is cheaper than {@link #code(Sector, int)}.
     */
    int loss(Sector sector, int cell) {
        return code(sector, cell);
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

    /** The position's sector, or null if the mover has lost by having too few men. */
    final @Nullable Sector sector(Position position) {
        Side turn = position.turn();
        int mover = Integer.bitCount(position.men(turn));
        int waiter = Integer.bitCount(position.men(turn.opponent()));
        return index.sector(mover, waiter, position.inHand(turn), position.inHand(turn.opponent()));
    }

    /**
     * Throws if the position's sector is missing. Call it before probing the moves, so that the error names this sector
     * and not one that a move leads to. Solving this sector solves those too.
     */
    final void requireHeld(Position position) {
        Sector sector = sector(position);
        if (sector != null && !holds(sector)) {
            throw notSolved(sector);
        }
    }

    final int code(Position position) {
        Side turn = position.turn();
        Side other = turn.opponent();
        return code(position.men(turn), position.men(other), position.inHand(turn), position.inHand(other));
    }

    final int code(int mover, int waiter, int moverHand, int waiterHand) {
        Sector sector = index.sector(Integer.bitCount(mover), Integer.bitCount(waiter), moverHand, waiterHand);
        return sector == null ? PackedValue.LOST : code(sector, mover, waiter);
    }

    final int code(Sector sector, int mover, int waiter) {
        if (!holds(sector)) {
            throw notSolved(sector);
        }
        return code(sector, sector.cell(mover, waiter));
    }

    /** The code of the position after a move. */
    final int codeAfter(int move, int mover, int waiter, int moverHand, int waiterHand) {
        int moved = PackedMove.moverAfter(move, mover);
        return code(PackedMove.waiterAfter(move, waiter), moved, waiterHand, PackedMove.handAfter(move, moverHand));
    }

    /** Generates a cell's moves into {@code moves} and returns their number. */
    final int moves(Sector sector, int mover, int waiter, MoveList moves) {
        return index.mechanics().moves(mover, waiter, sector.material().moverHand(), moves);
    }

    final TableException notSolved(Sector sector) {
        Material men = sector.material();
        OptionalInt maxMen =
                men.hasMenInHand() ? OptionalInt.empty() : OptionalInt.of(Math.max(men.mover(), men.waiter()));
        return new TableException(description() + " does not hold " + sector, maxMen);
    }
}
