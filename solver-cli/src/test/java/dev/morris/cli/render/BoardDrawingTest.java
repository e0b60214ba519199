package dev.morris.cli.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.morris.rules.Board;
import dev.morris.rules.Variant;
import org.junit.jupiter.api.Test;

class BoardDrawingTest {
    @Test
    void drawsMenLinesAndCoordinates() {
        assertEquals("""
                5  W-------.-------.
                   |       |       |
                4  |   B---.---.   |
                   |   |       |   |
                3  .---.       .---.
                   |   |       |   |
                2  |   .---.---.   |
                   |       |       |
                1  .-------.-------.
                   a   b   c   d   e
                """, BoardDrawing.of(Variant.SIX.start().play("a5").play("b4")));
    }

    @Test
    void growsToFitItsLabels() {
        Board board = Variant.THREE.board();
        assertEquals("""
                3   a3----b3----c3
                    |  \\  |  /  |
                2   a2---win----c2
                    |  /  |  \\  |
                1   a1----b1----c1
                    a     b     c
                """, BoardDrawing.of(board, point -> point == 4 ? "win" : board.name(point)));
    }

    @Test
    void drawsNoLineThatTheVariantLacks() {
        assertFalse(BoardDrawing.of(Variant.THREE_NO_DIAGONALS.start()).contains("/"));
    }
}
