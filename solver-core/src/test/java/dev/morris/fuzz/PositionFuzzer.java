package dev.morris.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.rules.Move;
import dev.morris.rules.Position;

/** A Jazzer target: a position that is accepted reads back as itself, and so does every position after it. */
public final class PositionFuzzer {
    private PositionFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Fuzzing.parse(input, (variant, text) -> {
            Position position = variant.position(new String(text, UTF_8));
            assertDoesNotThrow(() -> {
                assertEquals(position, variant.position(position.toString()));
                assertEquals(position.isOver(), position.moves().isEmpty());
                for (Move move : position.moves()) {
                    Position next = position.play(move);
                    assertEquals(next, variant.position(next.toString()));
                }
            });
        });
    }
}
