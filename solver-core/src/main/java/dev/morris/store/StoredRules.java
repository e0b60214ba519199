package dev.morris.store;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.rules.Board;
import dev.morris.rules.Variant;
import dev.morris.text.Text;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The exact rules in a table's header. A name alone would let a table outlive a change to what the name means. */
final class StoredRules {
    static final int POSITION = Commit.POSITION + Commit.BYTES;

    private StoredRules() {}

    static byte[] of(Variant variant) {
        Board board = variant.board();
        byte[] name = variant.name().getBytes(StandardCharsets.US_ASCII);
        List<Integer> mills = new ArrayList<>(board.mills());
        Collections.sort(mills);
        int bitboards = 1 + board.size() + mills.size();
        ByteBuffer part = ByteBuffer.allocate(5 + name.length + bitboards * Integer.BYTES + Format.CHECKSUM_BYTES);
        part.put((byte) name.length).put(name);
        part.put((byte) variant.menPerSide()).put((byte) ((variant.captures() ? 1 : 0) | (variant.flying() ? 2 : 0)));
        part.put((byte) board.size()).put((byte) mills.size()).putInt(variant.bannedOpenings());
        for (int point = 0; point < board.size(); point++) {
            part.putInt(board.neighbours(point));
        }
        for (int mill : mills) {
            part.putInt(mill);
        }
        return Format.seal(part);
    }

    /** The variant whose rules these are, byte for byte. */
    static Variant read(Source source, int length) {
        if (length <= Format.CHECKSUM_BYTES) {
            throw source.corrupt("it names no rules");
        }
        byte[] stored = source.readSealed(POSITION, length, "its rules").array();
        for (Variant variant : Variant.all()) {
            if (Arrays.equals(stored, of(variant))) {
                return variant;
            }
        }
        String name = new String(stored, 1, Math.min(stored[0] & 255, length - 1), StandardCharsets.US_ASCII);
        throw new TableException(
                Reason.OTHER_RULES,
                "table " + source.name + " is for rules that this release does not know, named " + Text.quote(name));
    }
}
