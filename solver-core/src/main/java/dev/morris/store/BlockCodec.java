package dev.morris.store;

import dev.morris.index.Sector;
import java.util.Arrays;

/**
 * Compresses a block of cells. Only losses are kept: a position that is not lost is a win exactly when a move leads to
 * a lost one. Each cell is coded as its <em>level</em>, which is 0 if it is not lost and else 1 + plies / 2, with odds
 * that depend on similar positions before it. One codec serves one thread.
 */
public final class BlockCodec {
    private static final int GROUP = 32;
    private static final int DEPTH_BITS = 3;

    /** The block's levels follow a block of zeros, so that looking back never needs a test. */
    private static final int START = Format.BLOCK_CELLS;

    private static final int MASK = 2 * START - 1;

    private final byte[] levels = new byte[2 * START];
    private final int[] depthContexts = new int[DEPTH_BITS];
    private final int[] groupContexts = new int[4];
    private final int[] lostContexts = new int[32];
    private int[] levelContexts = new int[0];
    private final int[] lostCells = new int[GROUP + 1];
    private final long[] lostLookalikes = new long[GROUP + 1];
    private long[] lookalikes = new long[0];
    private int columns;
    private int depth;
    private int lastLevel;

    /** Compresses one block of a sector's codes. */
    public byte[] encode(Sector sector, int block, byte[] codes) {
        int first = block * Format.BLOCK_CELLS;
        int length = Format.cellsInBlock(sector, block);
        int usedBits = 0;
        for (int i = 0; i < length; i++) {
            int code = codes[first + i] & 255;
            int lost = -(code & 1);
            levels[START + i] = (byte) (((code >>> 1) + 1) & lost);
            usedBits |= (code >>> 1) & lost;
        }
        RangeEncoder encoder = new RangeEncoder();
        code(encoder, sector, block, Integer.SIZE - Integer.numberOfLeadingZeros(usedBits));
        return encoder.finish();
    }

    /** Writes a block's losses to {@code out} from {@code offset} on, and {@code notLost} for the other cells. */
    void decode(Sector sector, int block, byte[] bytes, int notLost, byte[] out, int offset) {
        int length = Format.cellsInBlock(sector, block);
        Arrays.fill(levels, START, START + length, (byte) 0);
        code(new RangeDecoder(bytes), sector, block, 0);
        for (int i = 0; i < length; i++) {
            int level = levels[START + i] & 255;
            out[offset + i] = (byte) (notLost + ((2 * level - 1 - notLost) & (-level >> 31)));
        }
    }

    /** Runs the model: an encoder finds the levels in place, and a decoder leaves them there. */
    private void code(BitCoder coder, Sector sector, int block, int knownDepth) {
        Arrays.fill(depthContexts, BitCoder.FRESH);
        depth = 0;
        for (int bit = DEPTH_BITS - 1; bit >= 0; bit--) {
            depth |= coder.code(depthContexts, bit, knownDepth >>> bit & 1) << bit;
        }
        forget(sector);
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
        lastLevel = 0;
        int used = (2 * (1 << depth) + 2) << depth;
        if (levelContexts.length < used) {
            levelContexts = new int[used];
        }
        Arrays.fill(levelContexts, 0, used, BitCoder.FRESH);
        Arrays.fill(groupContexts, BitCoder.FRESH);
        Arrays.fill(lostContexts, BitCoder.FRESH);
    }

    private int anyLost(int from, int to) {
        return Arrays.equals(levels, from, to, levels, 0, to - from) ? 0 : 1;
    }

    private int codeWhichAreLost(BitCoder coder, int from, int to, int firstColumn) {
        int rowBack = Math.min(columns, Lookalikes.NONE);
        int count = 0;
        int column = firstColumn;
        for (int at = from; at < to; at++) {
            long back = lookalikes[column];
            int context = isLost(at - Lookalikes.distance(back, 0))
                    | isLost(at - Lookalikes.distance(back, 1)) << 1
                    | isLost(at - Lookalikes.distance(back, 2)) << 2
                    | isLost(at - rowBack) << 3
                    | isLost(at - Math.min(rowBack + Lookalikes.distance(back, 0), Lookalikes.NONE)) << 4;
            int known = isLost(at);
            int lost = coder.code(lostContexts, context, known);
            // A decoder notes the loss now, for the cells that follow, and its level afterwards.
            if (coder instanceof RangeDecoder) {
                levels[at] = (byte) lost;
            }
            lostCells[count] = at;
            lostLookalikes[count] = back;
            count += lost;
            column = column + 1 == columns ? 0 : column + 1;
        }
        return count;
    }

    private void codeLevels(BitCoder coder, int count) {
        for (int i = 0; i < count; i++) {
            int at = lostCells[i];
            int first = level(at - Lookalikes.distance(lostLookalikes[i], 0));
            int second = level(at - Lookalikes.distance(lostLookalikes[i], 1));
            int third = level(at - Lookalikes.distance(lostLookalikes[i], 2));
            int guess = orElse(first, orElse(second, orElse(third, lastLevel)));
            int tree = (guess << 1 | ((first ^ second) - 1) >>> 31) << depth;
            int known = level(at) - 1;
            int node = 1;
            for (int bit = depth - 1; bit >= 0; bit--) {
                node = node << 1 | coder.code(levelContexts, tree + node, known >>> bit & 1);
            }
            lastLevel = node - (1 << depth) + 1;
            levels[at] = (byte) lastLevel;
        }
    }

    private int level(int at) {
        return levels[at & MASK] & 255;
    }

    private int isLost(int at) {
        return -level(at) >>> 31;
    }

    private static int orElse(int level, int fallback) {
        return level | (fallback & ((level - 1) >> 31));
    }
}
