package dev.morris.record;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.morris.record.Token.Kind;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A spreadsheet's export, from its header row on. FastCSV splits the rows, and the columns give them meaning. */
final class CsvTable {
    private static final int LONGEST_CELL = 64 * 1024;

    /** A line with a move, a brace or the start of a comment is no header. */
    private static final Pattern NO_HEADER =
            Pattern.compile("(?i)(?<![\\p{L}&&[^x]])[a-g][1-7](?!\\d)|\\{|^\\s*+(?:[\\[(%/]|; |\\d++[.)])|^\\P{L}*+$");

    private final char separator;
    private final CsvColumns columns;

    private CsvTable(char separator, CsvColumns columns) {
        this.separator = separator;
        this.columns = columns;
    }

    /** The table that this line is the header of, if it is one. */
    static Optional<CsvTable> headedBy(String text) {
        if (NO_HEADER.matcher(text).find()) {
            return Optional.empty();
        }
        for (char separator : new char[] {'\t', ';', ',', '|'}) {
            try {
                Optional<CsvColumns> columns = text.indexOf(separator) < 0
                        ? Optional.empty()
                        : CsvColumns.headed(
                                format(separator).ofSingleCsvRecord(text).getFields());
                if (columns.isPresent()) {
                    return Optional.of(new CsvTable(separator, columns.get()));
                }
            } catch (CsvParseException misplacedQuote) {
                // The cells, if these are cells, have another separator.
            }
        }
        return Optional.empty();
    }

    /** Whether the line heads columns of moves and of remarks, with only spaces to keep them apart. */
    static boolean isHeaderWithSpaces(String text) {
        return !NO_HEADER.matcher(text).find()
                && CsvColumns.headed(List.of(text.strip().split(" +", -1)))
                        .filter(CsvColumns::areMovesAndRemarks)
                        .isPresent();
    }

    /** The tokens of the row that begins with this line, or empty if it is a line of a list and no row. */
    Optional<List<Token>> row(String text, LineReader following) throws IOException {
        long line = following.lineNumber();
        try {
            Reader row = new Row(text, following);
            return columns.tokens(
                    format(separator).ofCsvRecord(row).iterator().next().getFields(), line);
        } catch (UncheckedIOException failed) {
            throw failed.getCause();
        } catch (CsvParseException malformed) {
            String cause = "a cell opens with a quote, and no quote closes it just before the cell's end";
            return Optional.of(List.of(new Token(Kind.FAULT, cause, line)));
        }
    }

    private static CsvReader.CsvReaderBuilder format(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .trimWhitespacesAroundQuotes(true)
                .maxBufferSize(LONGEST_CELL);
    }

    /** Hands over one line at a time, so that the parser takes a further one only while a quoted cell is open. */
    private static final class Row extends Reader {
        private final LineReader following;
        private String rest;

        Row(String first, LineReader following) {
            this.rest = first + "\n";
            this.following = following;
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            if (rest.isEmpty()) {
                rest = following.next().orElseThrow(() -> new CsvParseException("the text ends in a cell")) + "\n";
            }
            int count = Math.min(length, rest.length());
            rest.getChars(0, count, into, offset);
            rest = rest.substring(count);
            return count;
        }

        @Override
        public void close() {}
    }
}
