package dev.morris.cli.render;

import dev.morris.cli.io.Terminal;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.tablebase.Value;

/** Shows people a position with its value. */
public final class PositionView {
    private PositionView() {}

    /** Prints the board, the notation, whose turn it is, and the value or how the game has ended. */
    public static void print(Terminal terminal, Position position, Value value) {
        terminal.println(BoardDrawing.of(position));
        terminal.println(position.toString());
        terminal.println(position.result()
                .map(Result::toString)
                .orElseGet(() -> Words.turn(position) + "\n" + value(terminal, value, position.turn())));
    }

    /** A value in words, in the colour of its outcome for the mover. */
    public static String value(Terminal terminal, Value value, Side mover) {
        return terminal.paint(Words.style(value.outcome()), Words.value(value, mover));
    }
}
