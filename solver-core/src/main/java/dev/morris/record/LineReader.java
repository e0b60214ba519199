package dev.morris.record;

import dev.morris.InvalidInputException;
import dev.morris.text.Encoding;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/**
 * Reads lines of text however they were saved: UTF-8 with or without a byte-order mark, UTF-16 or Windows-1252, with
 * any line ends.
 *
 * <p>It holds one line at a time and never waits for input beyond that line, so it can serve a conversation. Like the
 * stream under it, which it does not close, it is for one thread.
 */
public final class LineReader {
    private static final int LONGEST_LINE = 64 * 1024;

    private final InputStream in;

    /** Room for the longest line in UTF-16, and for the unit that shows a line to be longer. */
    private final byte[] buffer = new byte[2 * (LONGEST_LINE + 1)];

    private Encoding encoding = Encoding.BYTES;
    private boolean encodingKnown;

    // The next line begins at start; the bytes up to scanned hold no line end; the bytes up to end have been read.
    private int start;
    private int scanned;
    private int end;

    private boolean afterCarriageReturn;
    private boolean inRefusedLine;
    private boolean exhausted;
    private long lineNumber;

    /**
     * Creates a reader.
     *
     * @param in the text; it needs no buffer of its own
     */
    public LineReader(InputStream in) {
        this.in = in;
    }

    /**
     * {@return the next line without its line end, or empty at the end of the input}
     *
     * @throws InvalidInputException as soon as the line passes 64 KiB; the next call goes on with the line after it
     * @throws IOException if the stream fails
     */
    public Optional<String> next() throws IOException {
        while (!scan() && !exhausted) {
            fill();
        }
        if (isTooLong()) {
            lineNumber++;
            inRefusedLine = true;
            start = scanned;
            throw new InvalidInputException("the line is longer than 64 KiB");
        }
        if (start == end) {
            return Optional.empty();
        }
        boolean terminated = scanned + encoding.width <= end;
        String line = encoding.decode(buffer, start, (terminated ? scanned : end) - start);
        afterCarriageReturn = terminated && encoding.unit(buffer, scanned) == '\r';
        scanned = terminated ? scanned + encoding.width : end;
        start = scanned;
        lineNumber++;
        return Optional.of(line);
    }

    /** {@return the number of the line last returned or refused, from 1} */
    public long lineNumber() {
        return lineNumber;
    }

    /**
     * {@return whether a further line can be had without waiting} A program that answers line by line should flush
     * its output when there is none.
     *
     * @throws IOException if the stream fails
     */
    public boolean ready() throws IOException {
        while (!scan()) {
            if (exhausted || in.available() <= 0) {
                return false;
            }
            fill();
        }
        return true;
    }

    /** Looks on through what has been read; true once the line has ended or proved too long. */
    private boolean scan() {
        while (encodingKnown && !isTooLong() && scanned + encoding.width <= end) {
            int unit = encoding.unit(buffer, scanned);
            boolean skipped = inRefusedLine || (afterCarriageReturn && unit == '\n');
            boolean lineEnd = unit == '\n' || unit == '\r';
            if (lineEnd && !skipped) {
                return true;
            }
            afterCarriageReturn = unit == '\r';
            inRefusedLine &= !lineEnd;
            scanned += encoding.width;
            if (skipped) {
                start = scanned;
            }
        }
        return isTooLong();
    }

    private boolean isTooLong() {
        return scanned - start > LONGEST_LINE * encoding.width;
    }

    private void fill() throws IOException {
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, end - start);
            scanned -= start;
            end -= start;
            start = 0;
        }
        int count = in.read(buffer, end, buffer.length - end);
        exhausted = count < 0;
        end += Math.max(count, 0);
        if (!encodingKnown && (exhausted || Encoding.isEvident(buffer, end))) {
            encodingKnown = true;
            encoding = Encoding.of(buffer, end);
            start = Encoding.markLength(buffer, end);
            scanned = start;
        }
    }
}
