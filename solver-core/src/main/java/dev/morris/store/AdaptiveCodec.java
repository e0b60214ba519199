package dev.morris.store;

import dev.morris.index.Sector;
import java.util.Arrays;

/**
 * Compresses a block of cells. Each is coded as its {@linkplain Format#level level}, with odds
 * that depend on similar positions before it. One codec serves one thread.
 */
public final class AdaptiveCodec {
    private static final int GROUP = 32;

    /** The block's levels follow two blocks of zeros, so that looking back never needs a test. */
    private static final int START = 2 * Format.BLOCK_CELLS;

    private static final int MASK = 2 * START - 1;

    /** A lost cell's byte has this bit beside its level. */
    private static final int LOST = 128;

    private final byte[] levels = new byte[2 * START];
    private final int[] groupContexts = new int[4];
    private final int[] lostContexts = new int[1 << 9];
    private final LevelModel levelModel = new LevelModel();
    private final int[] lostCells = new int[GROUP + 1];
    private final long[] lostLookalikes = new long[GROUP + 1];
    private final SymmetricDuplicates duplicates = new SymmetricDuplicates();
    private long[] lookalikes = new long[0];
    private int columns;
    private int rowBack;
    private int lastLevel;

    /** Compresses one block of a sector's codes. */
    public byte[] encode(Sector sector, int block, byte[] codes) {
        int first = block * Format.BLOCK_CELLS;
        int length = Format.cellsInBlock(sector, block);
        for (int i = 0; i < length; i++) {
            int code = codes[first + i] & 255;
            levels[START + i] = (byte) ((LOST + (code >>> 1) + 1) & -(code & 1));
        }
        RangeEncoder encoder = new RangeEncoder();
        code(encoder, sector, block);
        int bytes = encoder.finish();
        return Arrays.copyOf(encoder.bytes(), bytes);
    }

    /** Writes a block's losses to {@code out} from {@code offset} on, and {@code notLost} for the other cells. */
    public void read(StoredSector stored, int block, int notLost, byte[] out, int offset) {
        decode(stored.sector(), block, stored.readWhole(block), notLost, out, offset);
    }

    void decode(Sector sector, int block, byte[] bytes, int notLost, byte[] out, int offset) {
        int length = Format.cellsInBlock(sector, block);
        Arrays.fill(levels, START, START + length, (byte) 0);
        code(new RangeDecoder().start(bytes, 0, bytes.length), sector, block);
        for (int i = 0; i < length; i++) {
            int level = level(START + i);
            out[offset + i] = (byte) (notLost + ((2 * level - 1 - notLost) & (-level >> 31)));
        }
    }

    /** Runs the model: an encoder finds the levels in place, and a decoder leaves them there. */
    private void code(BitCoder coder, Sector sector, int block) {
        forget(sector);
        duplicates.find(sector, block);
        int end = START + Format.cellsInBlock(sector, block);
        int column = block * Format.BLOCK_CELLS % columns;
        int history = 0;
        for (int from = START; from < end; from += GROUP) {
            int to = Math.min(end, from + GROUP);
            int anyLost = coder.code(groupContexts, history & 3, anyLost(from, to));
            history = history << 1 | anyLost;
            if (anyLost != 0) {
                codeLevels(coder, codeWhichAreLost(coder, from, to, column));
            }
            column = column + GROUP < columns ? column + GROUP : (column + GROUP) % columns;
        }
    }

    private void forget(Sector sector) {
        columns = sector.columns();
        lookalikes = Lookalikes.of(sector.material().mover(), columns);
        rowBack = Math.min(columns, Lookalikes.NONE);
        lastLevel = 0;
        levelModel.forget();
        Arrays.fill(groupContexts, BitCoder.FRESH);
        Arrays.fill(lostContexts, BitCoder.FRESH);
    }

    private int anyLost(int from, int to) {
        return Arrays.equals(levels, from, to, levels, 0, to - from) ? 0 : 1;
    }

    private int codeWhichAreLost(BitCoder coder, int from, int to, int firstColumn) {
        int count = 0;
        int column = firstColumn;
        for (int at = from; at < to; at++) {
            long back = lookalikes[column];
            int twin = duplicates.distance(at);
            int lost = twin == 0 ? coder.code(lostContexts, lostContext(at, back), isLost(at)) : isLost(at - twin);
            // A decoder notes the loss now, for the cells that follow, and its level afterwards.
            if (coder instanceof RangeDecoder) {
                levels[at] = (byte) (lost * LOST);
            }
            lostCells[count] = at;
            lostLookalikes[count] = back;
            count += lost;
            column = column + 1 == columns ? 0 : column + 1;
        }
        return count;
    }

    private int lostContext(int at, long back) {
        return isLost(at - Lookalikes.distance(back, 0))
                | isLost(at - Lookalikes.distance(back, 1)) << 1
                | isLost(at - Lookalikes.distance(back, 2)) << 2
                | isLost(at - rowBack) << 3
                | isLost(at - rowBack - Lookalikes.distance(back, 0)) << 4
                | isLost(at - 2 * rowBack) << 5
                | Lookalikes.kind(back) << 6;
    }

    private void codeLevels(BitCoder coder, int count) {
        for (int i = 0; i < count; i++) {
            int at = lostCells[i];
            if (duplicates.distance(at) != 0) {
                levels[at] = levels[at - duplicates.distance(at)];
                continue;
            }
            int guesses = prepend(level(at - rowBack), 0);
            for (int which = 2; which >= 0; which--) {
                guesses = prepend(level(at - Lookalikes.distance(lostLookalikes[i], which)), guesses);
            }
            lastLevel =
                    levelModel.code(coder, guesses == 0 ? lastLevel : guesses & 255, guesses >>> 8 & 255, level(at));
            levels[at] = (byte) (LOST | lastLevel);
        }
    }

    private int level(int at) {
        return levels[at & MASK] & (LOST - 1);
    }

    private int isLost(int at) {
        return levels[at & MASK] >>> 31;
    }

    /** Puts a level, unless it is 0, at the front of a list with a byte for each. */
    private static int prepend(int level, int levels) {
        return levels << (-level >>> 31 << 3) | level;
    }
}
