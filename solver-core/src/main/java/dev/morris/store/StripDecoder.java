package dev.morris.store;

import dev.morris.index.PackedValue;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * Reads what a {@link StripEncoder} wrote. A look-up copies one group from the table, tests its checksum, and decodes
 * one strip as far as its cell; it allocates nothing. One decoder serves one thread.
 */
public final class StripDecoder {
    private final Strip strip = new Strip();
    private final RangeDecoder decoder = new RangeDecoder();
    private final CRC32C crc = new CRC32C();
    private final ByteBuffer head = ByteBuffer.allocate(Format.LONGEST_HEAD);
    private final ByteBuffer group = ByteBuffer.allocate(Format.LONGEST_GROUP);

    @SuppressWarnings("unused") // It keeps the reads from being optimised away.
    private int prefetched;

    /** Whether a cell is lost. */
    public boolean isLost(StoredSector stored, int cell) {
        int place = cell & (Strip.CELLS - 1);
        return seek(stored, cell) && (readFlags(stored.model(), 0, place / Byte.SIZE + 1) >>> (place & 7) & 1) != 0;
    }

    /** A cell's code if it is lost, and else {@link PackedValue#NOT_LOST}. */
    public int loss(StoredSector stored, int cell) {
        if (!isLost(stored, cell)) {
            return PackedValue.NOT_LOST;
        }
        int place = cell & (Strip.CELLS - 1);
        prefetched = stored.model().prefetch();
        readFlags(stored.model(), place / Byte.SIZE + 1, Strip.CELLS / Byte.SIZE);
        // Drops the flags after this cell, so that the last depth read is its own.
        strip.lost[place / Long.SIZE] &= -1L >>> ~place;
        strip.startDepths(stored.sector(), cell - place);
        // Only a forged strip can give depth 0.
        return PackedValue.ofDepth(Math.max(1, readDepths(stored.model(), place / Long.SIZE + 1)));
    }

    /** Writes a block's losses to their cells, and draws to the others. */
    public void readBlock(StoredSector stored, int block, byte[] cells) {
        try {
            readStrips(stored, block, cells);
        } catch (InternalError pageIsGone) {
            throw stored.source.cutShort();
        }
    }

    private void readStrips(StoredSector stored, int block, byte[] cells) {
        int start = block * Format.BLOCK_CELLS;
        int end = start + Format.cellsInBlock(stored.sector(), block);
        Arrays.fill(cells, start, end, (byte) PackedValue.DRAW);
        readHead(stored, block);
        boolean anyInGroup = false;
        for (int first = start, number = 0; first < end; first += Strip.CELLS, number++) {
            anyInGroup = number % Strip.IN_GROUP == 0 ? readGroup(stored, block, number / Strip.IN_GROUP) : anyInGroup;
            if (anyInGroup && startStrip(number % Strip.IN_GROUP)) {
                readFlags(stored.model(), 0, Strip.CELLS / Byte.SIZE);
                strip.startDepths(stored.sector(), first);
                readDepths(stored.model(), strip.lost.length);
                strip.copyLosses(cells, first, Math.min(Strip.CELLS, end - first));
            }
        }
    }

    /** Tests every checksum of a block. */
    void verify(StoredSector stored, int block) {
        readHead(stored, block);
        for (int number = 0; number < Strip.IN_GROUP; number++) {
            readGroup(stored, block, number);
        }
    }

    /** Starts on a cell's strip; false if that has no loss. */
    private boolean seek(StoredSector stored, int cell) {
        int block = cell >>> Format.BLOCK_BITS;
        int number = cell >>> Strip.BITS;
        readHead(stored, block);
        return readGroup(stored, block, number / Strip.IN_GROUP % Strip.IN_GROUP)
                && startStrip(number % Strip.IN_GROUP);
    }

    private void readHead(StoredSector stored, int block) {
        int length = stored.length(block);
        head.put(0, (byte) 0);
        if (length == 0) {
            return;
        }
        stored.read(block, 0, head.array(), Math.min(length, Format.LONGEST_HEAD));
        int headBytes = Format.headBytes(head.get(0));
        if (headBytes > length
                || checksum(head.array(), headBytes) != stored.checksum(block)
                || groupStart(Strip.IN_GROUP) != length) {
            throw stored.damagedBlock(block);
        }
    }

    /** Where a group begins in its block. */
    private int groupStart(int number) {
        int start = Format.headBytes(head.get(0));
        for (int i = before(head, number) - 1; i >= 0; i--) {
            start += head.getChar(1 + i * Format.GROUP_ENTRY_BYTES);
        }
        return start;
    }

    /** Copies and checks a group of the block whose head was read; false if it has no loss. */
    private boolean readGroup(StoredSector stored, int block, int number) {
        if (!lists(head, number)) {
            return false;
        }
        int entry = 1 + before(head, number) * Format.GROUP_ENTRY_BYTES;
        int length = head.getChar(entry);
        if (length == 0 || length > Format.LONGEST_GROUP) {
            throw stored.damagedBlock(block);
        }
        // A read from a mapped file that was cut short copies nothing, and the last group must not pass for this one.
        group.put(0, (byte) 0);
        stored.read(block, groupStart(number), group.array(), length);
        if (checksum(group.array(), length) != head.getInt(entry + Character.BYTES)
                || stripStart(Strip.IN_GROUP) != length) {
            throw stored.damagedBlock(block);
        }
        return true;
    }

    /** Where a strip begins in its group. */
    private int stripStart(int number) {
        int start = 1 + before(group, Strip.IN_GROUP) * Character.BYTES;
        for (int i = before(group, number) - 1; i >= 0; i--) {
            start += group.getChar(1 + i * Character.BYTES);
        }
        return start;
    }

    private boolean startStrip(int number) {
        if (!lists(group, number)) {
            return false;
        }
        int start = stripStart(number);
        decoder.start(group.array(), start, start + group.getChar(1 + before(group, number) * Character.BYTES));
        Arrays.fill(strip.lost, 0);
        return true;
    }

    /** Whether the bitmap in the first byte of a head, or of a group, lists a group or a strip. */
    private static boolean lists(ByteBuffer list, int number) {
        return (list.get(0) >>> number & 1) != 0;
    }

    /** How many parts it lists before that one. */
    private static int before(ByteBuffer list, int number) {
        return Integer.bitCount(list.get(0) & ((1 << number) - 1));
    }

    private int checksum(byte[] bytes, int length) {
        crc.reset();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    /** Reads some bytes of flags, and returns the last. */
    private int readFlags(StripModel model, int from, int to) {
        int flags = from == 0 ? 0 : (int) (strip.lost[(from - 1) / Long.BYTES] >>> ((from - 1) * Byte.SIZE)) & 255;
        for (int at = from; at < to; at++) {
            flags = decoder.symbol(model, StripModel.flagContext(flags));
            strip.lost[at / Long.BYTES] |= (long) flags << (at * Byte.SIZE);
        }
        return flags;
    }

    /** Reads the depths of the lost cells in the first words of flags, and returns the last. */
    private int readDepths(StripModel model, int words) {
        int last = 0;
        for (int word = 0; word < words; word++) {
            for (long rest = strip.lost[word]; rest != 0; rest &= rest - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                int prediction = StripModel.prediction(strip.firstLookalike(cell), strip.secondLookalike(cell), last);
                int guess = StripModel.guess(prediction);
                int symbol = decoder.symbol(model, StripModel.depthContext(prediction));
                last = (symbol == StripModel.ESCAPE ? decoder.plainBits(7) : guess + StripModel.unzigzag(symbol)) & 127;
                strip.setDepth(cell, last);
            }
        }
        return last;
    }
}
