package dev.morris.tablebase;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.index.Census;
import dev.morris.index.Code;
import dev.morris.index.Sector;
import dev.morris.rules.Variant;
import dev.morris.store.BlockCodec;
import dev.morris.store.Format;
import dev.morris.store.TableFile;
import org.jspecify.annotations.Nullable;

/**
 * Values in a table file, which keeps only the losses.
 *
 * <p>A block is decompressed when first needed, with {@link Code#NOT_LOST} in its other cells. The first probe of such
 * a cell looks one ply ahead for a loss and writes the answer back, so that every later probe is one read.
 *
 * <p>No lock guards any of this, as every race is harmless: threads that decompress one block get equal copies, a
 * block's final field publishes its losses, and threads that answer one cell write the same byte.
 */
final class StoredCells extends Cells {
    /** At 64 KiB a block, 64 MiB. */
    private static final int MOST_BLOCKS = 1024;

    /** Enough for every block of a small variant, which is therefore never decompressed twice. */
    private static final int FEWEST_BLOCKS = 128;

    private static final class Block {
        final int number;
        final byte[] codes;

        Block(int number, byte[] codes) {
            this.number = number;
            this.codes = codes;
        }
    }

    final TableFile table;

    private final int[] firstBlocks;

    /** A block has one place here, and pushes out the one that was there. */
    private final @Nullable Block[] cache;

    StoredCells(TableFile table) {
        super(table.index());
        this.table = table;
        this.firstBlocks = new int[index.sectors().size()];
        int blocks = 0;
        for (Sector sector : index.sectors()) {
            firstBlocks[sector.id()] = blocks;
            blocks += table.has(sector) ? Format.blocks(sector) : 0;
        }
        long affordable = Long.highestOneBit(Runtime.getRuntime().maxMemory() / 3 / Format.BLOCK_CELLS);
        this.cache = new Block[(int) Math.max(FEWEST_BLOCKS, Math.min(MOST_BLOCKS, affordable))];
    }

    /** Closes and refuses a table of any other variant. */
    static StoredCells of(TableFile table, Variant expected) {
        Variant found = table.index().variant();
        if (!found.equals(expected)) {
            table.close();
            throw new TableException(
                    Reason.OTHER_RULES,
                    "table " + table.name() + " is for other rules: " + found + ", not " + expected);
        }
        return new StoredCells(table);
    }

    @Override
    boolean holds(Sector sector) {
        return table.has(sector);
    }

    @Override
    int code(Sector sector, int cell) {
        byte[] block = block(sector, cell);
        int code = block[cell & (Format.BLOCK_CELLS - 1)] & 255;
        if (code == Code.NOT_LOST) {
            code = winOrDraw(sector, cell);
            block[cell & (Format.BLOCK_CELLS - 1)] = (byte) code;
        }
        return code;
    }

    private int winOrDraw(Sector sector, int cell) {
        int mover = sector.mover(cell);
        int waiter = sector.waiter(cell);
        MoveList moves = new MoveList();
        int quickest = Code.NOT_LOST;
        for (int i = moves(sector, mover, waiter, moves) - 1; i >= 0; i--) {
            int move = moves.get(i);
            Sector next = sector.after(PackedMove.action(move), Integer.bitCount(PackedMove.captures(move)));
            if (next == null) {
                return Code.beforeMove(Code.LOST);
            }
            int child = next.cell(PackedMove.waiterAfter(move, waiter), PackedMove.moverAfter(move, mover));
            int code = block(next, child)[child & (Format.BLOCK_CELLS - 1)] & 255;
            quickest = Code.isLoss(code) ? Math.min(quickest, code) : quickest;
        }
        return quickest == Code.NOT_LOST ? Code.DRAW : Code.beforeMove(quickest);
    }

    private byte[] block(Sector sector, int cell) {
        int number = firstBlocks[sector.id()] + (cell >>> Format.BLOCK_BITS);
        Block cached = cache[number & (cache.length - 1)];
        return cached != null && cached.number == number
                ? cached.codes
                : load(sector, cell >>> Format.BLOCK_BITS, number);
    }

    private byte[] load(Sector sector, int block, int number) {
        byte[] codes = new byte[Format.cellsInBlock(sector, block)];
        table.read(sector, block, new BlockCodec(), Code.NOT_LOST, codes, 0);
        cache[number & (cache.length - 1)] = new Block(number, codes);
        return codes;
    }

    @Override
    Census census(Sector sector) {
        return table.census(sector);
    }

    @Override
    String description() {
        return "table " + table.name();
    }

    @Override
    void close() {
        table.close();
    }
}
