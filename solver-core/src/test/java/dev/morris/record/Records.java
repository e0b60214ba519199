package dev.morris.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.morris.rules.Move;
import dev.morris.rules.Variant;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Shorthand for the tests of records. */
final class Records {
    private Records() {}

    static List<GameRecord> read(Variant variant, String text) {
        return read(variant, stream(text));
    }

    static List<GameRecord> read(Variant variant, InputStream in) {
        RecordReader reader = new RecordReader(variant, in);
        List<GameRecord> games = new ArrayList<>();
        try {
            for (var game = reader.next(); game.isPresent(); game = reader.next()) {
                games.add(game.get());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return games;
    }

    /** Every game's moves or, for a bad one, its error in angle brackets, with a slash between games. */
    static String outcomes(RecordReader reader) {
        List<String> games = new ArrayList<>();
        while (true) {
            try {
                Optional<GameRecord> game = reader.next();
                if (game.isEmpty()) {
                    return String.join(" / ", games);
                }
                games.add(moves(List.of(game.get())));
            } catch (RecordException bad) {
                games.add("<" + bad.getMessage() + ">");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    /** The games' moves in clean notation, with a slash between games. */
    static String moves(List<GameRecord> games) {
        return games.stream()
                .map(game -> game.moves().stream().map(Move::toString).collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" / "));
    }

    /** A stream that gives one byte a read, and after its bytes either repeats a text for ever or must not be read. */
    static InputStream trickle(byte[] bytes, String forEver) {
        return new InputStream() {
            private long at;

            @Override
            public int read() {
                if (at >= bytes.length && forEver.isEmpty()) {
                    throw new AssertionError("this read would block");
                }
                long index = at++;
                return index < bytes.length
                        ? bytes[(int) index] & 0xFF
                        : forEver.charAt((int) ((index - bytes.length) % forEver.length()));
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                into[offset] = (byte) read();
                return 1;
            }
        };
    }
}
