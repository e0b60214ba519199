package dev.morris.fuzz;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.record.GameRecord;
import dev.morris.record.RecordException;
import dev.morris.record.RecordReader;
import dev.morris.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/** A Jazzer target: a record that is accepted has printable tags, and reads back as itself once it is saved. */
public final class RecordFuzzer {
    private RecordFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Fuzzing.parse(input, (variant, text) -> {
            readAll(new RecordReader(variant, new ByteArrayInputStream(text)));
            readAll(new RecordReader(new ByteArrayInputStream(text)));
        });
    }

    private static void readAll(RecordReader reader) {
        for (boolean more = true; more; ) {
            try {
                Optional<GameRecord> game = reader.next();
                game.ifPresent(RecordFuzzer::check);
                more = game.isPresent();
            } catch (RecordException bad) {
                Fuzzing.checkMessage(bad);
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        }
    }

    private static void check(GameRecord game) {
        GameRecord saved = assertDoesNotThrow(() -> GameRecord.parse(game.toString()));
        assertEquals(game.start(), saved.start());
        assertEquals(game.moves(), saved.moves());
        game.tags()
                .forEach((name, value) ->
                        assertEquals(Text.printable(value), saved.tags().get(name)));
    }
}
