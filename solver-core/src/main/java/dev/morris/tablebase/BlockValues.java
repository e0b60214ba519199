package dev.morris.tablebase;

import dev.morris.bitboard.MoveList;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.store.AdaptiveCodec;
import dev.morris.store.Format;
import dev.morris.store.TableFile;
import org.jspecify.annotations.Nullable;

/**
 * The values of a small table, or of any of format 1, whose blocks can only be decoded whole. A block is decoded when first needed, with {@link PackedValue#NOT_LOST} in the cells
 * that are not lost. The first probe of such a cell writes its value there, so that every later probe is one read.
 *
 * <p>No lock guards any of this, as every race is harmless: threads that decode one block get equal copies, a block's
 * final field publishes its losses, and threads that answer one cell write the same byte.
 */
final class BlockValues extends StoredValues implements StoredValues.Losses {
    /** Enough for every block of a bundled table, which is therefore never decoded twice. */
    private static final long LEAST_USUAL_CACHE = 8 << 20;

    /** For a large table of format 1, which no cache holds whole. */
    private static final long LARGE_TABLE_CACHE = 64 << 20;

    private static final class Block {
        final int number;
        final byte[] codes;

        Block(int number, byte[] codes) {
            this.number = number;
            this.codes = codes;
        }
    }

    /** Direct-mapped, by the block's number in the table. */
    private final @Nullable Block[] cache;

    BlockValues(TableFile table, long cacheBytes) {
        super(table);
        boolean allFit = Sector.cells(table.held()) <= cacheBytes;
        long places = allFit ? 2L * blocks : cacheBytes / Format.BLOCK_CELLS;
        this.cache = new Block[(int) Long.highestOneBit(Math.max(1, places))];
    }

    static long usualCache(TableFile table) {
        long affordable = Math.max(LEAST_USUAL_CACHE, Runtime.getRuntime().maxMemory() / 3);
        return table.index().isLarge() ? Math.min(LARGE_TABLE_CACHE, affordable) : affordable;
    }

    @Override
    int code(Sector sector, int cell) {
        byte[] block = block(sector, cell);
        int code = block[cell & (Format.BLOCK_CELLS - 1)] & 255;
        if (code == PackedValue.NOT_LOST) {
            code = winOrDraw(sector, cell, new MoveList(), this);
            block[cell & (Format.BLOCK_CELLS - 1)] = (byte) code;
        }
        return code;
    }

    @Override
    public int loss(Sector sector, int cell) {
        return block(sector, cell)[cell & (Format.BLOCK_CELLS - 1)] & 255;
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
        new AdaptiveCodec().read(table.stored(sector), block, PackedValue.NOT_LOST, codes, 0);
        cache[number & (cache.length - 1)] = new Block(number, codes);
        return codes;
    }
}
