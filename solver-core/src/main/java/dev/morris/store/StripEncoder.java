package dev.morris.store;

import dev.morris.index.ByteLanes;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Compresses the blocks of a large table as {@linkplain Strip strips}. A strip or a group with no loss takes no bytes.
 * One encoder serves one thread.
 *
 * <pre>
 *   block:  which groups follow | length and checksum of each | groups
 *   group:  which strips follow | length of each              | strips
 * </pre>
 */
public final class StripEncoder {
    /** The sample has about this many strips: more would cost time, and save next to nothing. */
    private static final int SAMPLED_STRIPS = 8192;

    private final Strip strip = new Strip();
    private final byte[] codes = new byte[Strip.CELLS];
    private final RangeEncoder encoder = new RangeEncoder();

    /** A strip's tokens; a negative number is a depth that follows an escape, inverted. */
    private final int[] tokens = new int[Strip.CELLS / Byte.SIZE + 2 * Strip.CELLS];

    private final byte[] groupBytes = new byte[Strip.IN_GROUP * Format.LONGEST_GROUP];
    private final byte[] stripBytes = new byte[Format.LONGEST_GROUP];

    /** How many of a sector's strips make its sample. */
    public static int sampleSize(Sector sector) {
        return (strips(sector) + stride(sector) - 1) / stride(sector);
    }

    private static int strips(Sector sector) {
        return (sector.size() + Strip.CELLS - 1) >>> Strip.BITS;
    }

    private static int stride(Sector sector) {
        return strips(sector) / SAMPLED_STRIPS | 1;
    }

    /** Adds the tokens of one strip of the sample to the counts for a {@link StripModel}. */
    public void count(Sector sector, int sampled, byte[] cells, int[] counts) {
        for (int i = tokenise(sector, sampled * stride(sector) * Strip.CELLS, cells) - 1; i >= 0; i--) {
            if (tokens[i] >= 0) {
                counts[tokens[i]]++;
            }
        }
    }

    public byte[] encode(Sector sector, StripModel model, int block, byte[] cells) {
        ByteBuffer head = ByteBuffer.allocate(Format.LONGEST_HEAD).put((byte) 0);
        ByteBuffer groups = ByteBuffer.wrap(groupBytes);
        for (int group = 0; group < Strip.IN_GROUP; group++) {
            int start = groups.position();
            if (addGroup(
                    sector, model, block * Format.BLOCK_CELLS + group * Strip.IN_GROUP * Strip.CELLS, cells, groups)) {
                int length = groups.position() - start;
                head.put(0, (byte) (head.get(0) | 1 << group));
                head.putChar((char) length).putInt(Format.checksum(groups.array(), start, length));
            }
        }
        return groups.position() == 0
                ? new byte[0]
                : ByteBuffer.allocate(head.position() + groups.position())
                        .put(head.array(), 0, head.position())
                        .put(groupBytes, 0, groups.position())
                        .array();
    }

    private boolean addGroup(Sector sector, StripModel model, int firstCell, byte[] cells, ByteBuffer groups) {
        ByteBuffer lengths =
                ByteBuffer.allocate(1 + Strip.IN_GROUP * Character.BYTES).put((byte) 0);
        ByteBuffer strips = ByteBuffer.wrap(stripBytes);
        for (int i = 0, first = firstCell; i < Strip.IN_GROUP && first < sector.size(); i++, first += Strip.CELLS) {
            int count = tokenise(sector, first, cells);
            if (count > 0) {
                int length = code(model.starts, count);
                lengths.put(0, (byte) (lengths.get(0) | 1 << i)).putChar((char) length);
                strips.put(encoder.bytes(), 0, length);
            }
        }
        boolean any = lengths.get(0) != 0;
        if (any) {
            groups.put(lengths.array(), 0, lengths.position()).put(stripBytes, 0, strips.position());
        }
        return any;
    }

    /** Range codes the listed tokens, and returns the number of bytes. */
    private int code(char[] starts, int count) {
        encoder.reset();
        for (int i = 0; i < count; i++) {
            int token = tokens[i];
            if (token >= 0) {
                encoder.symbol(starts[token], starts[token + 1] - starts[token], StripModel.PRECISION);
            } else {
                encoder.symbol(~token, 1, 7);
            }
        }
        return encoder.finish();
    }

    /** Lists the tokens of the strip that begins at a cell, and returns their number: 0 if no cell is lost. */
    private int tokenise(Sector sector, int first, byte[] cells) {
        int length = Math.min(Strip.CELLS, sector.size() - first);
        System.arraycopy(cells, first, codes, 0, length);
        Arrays.fill(codes, length, Strip.CELLS, (byte) PackedValue.DRAW);
        long any = 0;
        for (int at = 0; at < Strip.CELLS; at += ByteLanes.COUNT) {
            any |= ByteLanes.read(codes, at);
        }
        if ((any & ByteLanes.LOW_BITS) == 0) {
            return 0;
        }
        strip.startDepths(sector, first);
        return addDepths(addFlags());
    }

    private int addFlags() {
        int count = 0;
        for (int word = 0, before = 0; word < strip.lost.length; word++) {
            long lost = 0;
            for (int bit = 0; bit < Long.SIZE; bit += Byte.SIZE) {
                int flags = ByteLanes.gatherLowBits(ByteLanes.read(codes, word * Long.SIZE + bit));
                tokens[count++] = StripModel.firstToken(StripModel.flagContext(before)) + flags;
                lost |= (long) flags << bit;
                before = flags;
            }
            strip.lost[word] = lost;
        }
        return count;
    }

    private int addDepths(int listed) {
        int count = listed;
        for (int word = 0, last = 0; word < strip.lost.length; word++) {
            for (long rest = strip.lost[word]; rest != 0; rest &= rest - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                int prediction = StripModel.prediction(strip.firstLookalike(cell), strip.secondLookalike(cell), last);
                int guess = StripModel.guess(prediction);
                last = PackedValue.depth(codes[cell] & 255);
                int symbol = StripModel.zigzag(last - guess);
                int token = StripModel.firstToken(StripModel.depthContext(prediction));
                if (symbol < StripModel.ESCAPE) {
                    tokens[count++] = token + symbol;
                } else {
                    tokens[count++] = token + StripModel.ESCAPE;
                    tokens[count++] = ~last;
                }
                strip.setDepth(cell, last);
            }
        }
        return count;
    }
}
