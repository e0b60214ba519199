package dev.morris.cli.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class ColumnsTest {
    @Test
    void alignsEachColumnAsAsked() {
        assertEquals(
                "game  best\n   7  b2\n",
                new Columns("><").row("game", "best").row("7", "b2").toString());
    }

    @Test
    void refusesAnUnknownAlignment() {
        assertThrows(IllegalArgumentException.class, () -> new Columns("rl"));
    }
}
