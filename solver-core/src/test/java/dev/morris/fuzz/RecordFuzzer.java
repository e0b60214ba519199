package dev.morris.fuzz;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.record.GameRecord;
import dev.morris.record.RecordReader;
import dev.morris.rules.Variant;
import dev.morris.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A Jazzer target: a record that is accepted has printable tags, and reads back as itself once it is saved. */
public final class RecordFuzzer {
    private RecordFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Fuzzing.parse(input, (variant, text) -> {
            RecordReader reader = new RecordReader(variant, new ByteArrayInputStream(text));
            try {
                for (var game = reader.next(); game.isPresent(); game = reader.next()) {
                    check(variant, game.get());
                }
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        });
    }

    private static void check(Variant variant, GameRecord game) {
        GameRecord saved = assertDoesNotThrow(() -> GameRecord.parse(variant.start(), game.toString()));
        assertEquals(game.start(), saved.start());
        assertEquals(game.moves(), saved.moves());
        game.tags()
                .forEach((name, value) ->
                        assertEquals(Text.printable(value), saved.tags().get(name)));
    }
}
