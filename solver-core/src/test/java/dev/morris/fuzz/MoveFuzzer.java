package dev.morris.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import java.util.List;

/** A Jazzer target: after a game that the input's first bytes choose, a move that is accepted is a legal one. */
public final class MoveFuzzer {
    private MoveFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Fuzzing.parse(input, (variant, bytes) -> {
            Position position = variant.start();
            int at = 0;
            for (; at < bytes.length && bytes[at] != '\n' && !position.isOver(); at++) {
                List<Move> moves = position.moves();
                position = position.play(moves.get(Math.floorMod(bytes[at], moves.size())));
            }
            Move move = position.move(new String(bytes, at, bytes.length - at, UTF_8));
            assertTrue(position.moves().contains(move));
        });
    }
}
