package dev.morris.tablebase;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.rules.Variant;
import dev.morris.store.Coding;
import dev.morris.store.Format;
import dev.morris.store.TableFile;
import dev.morris.text.Text;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values in a table file, which keeps only the losses. A position that is not lost is won exactly when a move leads to a
 * lost one, so it takes a look one ply ahead.
 */
abstract class StoredValues extends ValueSource {
    final TableFile table;

    /** By sector, the number of its first block among all that the table holds. */
    final int[] firstBlocks;

    final int blocks;

    StoredValues(TableFile table) {
        super(table.index());
        this.table = table;
        this.firstBlocks = new int[index.sectors().size()];
        int count = 0;
        for (Sector sector : table.held()) {
            firstBlocks[sector.id()] = count;
            count += Format.blocks(sector);
        }
        this.blocks = count;
    }

    /** With a cache of the usual size. */
    static StoredValues of(TableFile table) {
        return of(table, table.coding() == Coding.STRIPS ? StripValues.USUAL_CACHE : BlockValues.usualCache(table));
    }

    static StoredValues of(TableFile table, long cacheBytes) {
        return table.coding() == Coding.STRIPS
                ? new StripValues(table, cacheBytes)
                : new BlockValues(table, cacheBytes);
    }

    /** Closes and refuses a table of any other rules. */
    static StoredValues of(TableFile table, Variant expected) {
        Variant found = table.index().variant();
        if (!found.equals(expected)) {
            table.close();
            throw new TableException(
                    Reason.OTHER_RULES,
                    "table " + table.name() + " is for other rules: " + found + ", not " + expected
                            + difference(found, expected));
        }
        return of(table);
    }

    /** The first rule that differs, for a message: the name of a user's variant does not tell its rules. */
    private static String difference(Variant found, Variant expected) {
        for (Map.Entry<String, String> rule : found.definition().entrySet()) {
            boolean label = rule.getKey().equals("name") || rule.getKey().equals("title");
            if (!label
                    && !(found.isBuiltIn() && expected.isBuiltIn())
                    && !rule.getValue().equals(expected.definition().get(rule.getKey()))) {
                return " (the table has " + rule.getKey() + " = " + Text.quote(rule.getValue()) + ")";
            }
        }
        return "";
    }

    /** Where a move leads, or null if it ends the game by a capture. */
    static @Nullable Sector after(Sector sector, int move) {
        return sector.after(PackedMove.action(move), Integer.bitCount(PackedMove.captures(move)));
    }

    static int cellAfter(Sector next, int move, int mover, int waiter) {
        return next.cell(PackedMove.waiterAfter(move, waiter), PackedMove.moverAfter(move, mover));
    }

    /** Tells a cell's code if it is lost; for any other cell, an even code or {@link PackedValue#NOT_LOST}. */
    interface Losses {
        int loss(Sector sector, int cell);
    }

    /** The code of a cell that is not lost. */
    final int winOrDraw(Sector sector, int cell, MoveList moves, Losses losses) {
        int mover = sector.mover(cell);
        int waiter = sector.waiter(cell);
        int quickest = PackedValue.NOT_LOST;
        for (int i = moves(sector, mover, waiter, moves) - 1; i >= 0 && quickest != PackedValue.LOST; i--) {
            Sector next = after(sector, moves.get(i));
            int code =
                    next == null ? PackedValue.LOST : losses.loss(next, cellAfter(next, moves.get(i), mover, waiter));
            quickest = PackedValue.isLoss(code) ? Math.min(quickest, code) : quickest;
        }
        return quickest == PackedValue.NOT_LOST ? PackedValue.DRAW : PackedValue.beforeMove(quickest);
    }

    @Override
    final boolean holds(Sector sector) {
        return table.has(sector);
    }

    @Override
    final OutcomeCounts outcomeCounts(Sector sector) {
        return table.outcomeCounts(sector);
    }

    @Override
    final String description() {
        return "table " + table.name();
    }

    @Override
    final void close() {
        table.close();
    }
}
