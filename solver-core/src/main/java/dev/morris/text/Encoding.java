package dev.morris.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** The ways that editors store text, told apart by a file's first bytes. */
public enum Encoding {
    /** UTF-8 or, for a line that is not valid UTF-8, Windows-1252. */
    BYTES(1),
    LITTLE_ENDIAN(2),
    BIG_ENDIAN(2);

    private static final int MARK = 0xFEFF;

    /** The bytes in one code unit. */
    public final int width;

    Encoding(int width) {
        this.width = width;
    }

    /** Whether these first bytes decide the encoding. A whole short line must, as its writer may await an answer. */
    public static boolean isEvident(byte[] head, int length) {
        return length >= 3 || (length > 0 && (head[length - 1] == '\n' || head[length - 1] == '\r'));
    }

    /** UTF-16 shows in its byte-order mark, or else in the zero byte of a first character from Latin-1. */
    public static Encoding of(byte[] head, int length) {
        if (length < 2) {
            return BYTES;
        }
        if (LITTLE_ENDIAN.unit(head, 0) == MARK || (head[0] != 0 && head[1] == 0)) {
            return LITTLE_ENDIAN;
        }
        return BIG_ENDIAN.unit(head, 0) == MARK || (head[0] == 0 && head[1] != 0) ? BIG_ENDIAN : BYTES;
    }

    /** The length of the byte-order mark, or 0 if there is none. */
    public static int markLength(byte[] head, int length) {
        if (length >= 3 && head[0] == (byte) 0xEF && head[1] == (byte) 0xBB && head[2] == (byte) 0xBF) {
            return 3;
        }
        return length >= 2 && of(head, length).unit(head, 0) == MARK ? 2 : 0;
    }

    /** The code unit that begins at this byte. */
    public int unit(byte[] bytes, int at) {
        return switch (this) {
            case BYTES -> bytes[at] & 0xFF;
            case LITTLE_ENDIAN -> (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8;
            case BIG_ENDIAN -> (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
        };
    }

    public String decode(byte[] bytes, int from, int length) {
        if (this != BYTES) {
            return new String(bytes, from, length, this == BIG_ENDIAN ? UTF_16BE : UTF_16LE);
        }
        String text = new String(bytes, from, length, UTF_8);
        return text.indexOf('\uFFFD') < 0 || isUtf8(ByteBuffer.wrap(bytes, from, length))
                ? text
                : new String(bytes, from, length, Charset.forName("windows-1252"));
    }

    /** The whole of a short file. */
    public static String decodeAll(byte[] bytes) {
        int mark = markLength(bytes, bytes.length);
        return of(bytes, bytes.length).decode(bytes, mark, bytes.length - mark);
    }

    private static boolean isUtf8(ByteBuffer bytes) {
        try {
            UTF_8.newDecoder().decode(bytes);
            return true;
        } catch (CharacterCodingException malformed) {
            return false;
        }
    }
}
