package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LineCommandTest {
    @Test
    void theLongestWinOfSixIsPlayedToItsEnd() {
        Map<String, Object> json =
                Run.of("line", "six", "WBW/WWB/BWB./B../.W. w 0 0", "--json").json();
        assertEquals(List.of("variant", "position", "turn", "outcome", "plies", "line"), List.copyOf(json.keySet()));
        List<?> line = (List<?>) json.get("line");
        assertEquals(119L, json.get("plies"));
        assertEquals(119, line.size());
        assertEquals("c1-c2", line.get(0));
    }

    @Test
    void thePrintedMovesReadBackToTheEndOfTheGame() {
        String out = Run.of("line", "three").assertDone().out();
        assertTrue(out.endsWith("White wins with three in a line\n"), out);
        String moves =
                out.lines().filter(line -> line.startsWith("1. b2")).findFirst().orElseThrow();
        assertEquals(
                0L, Run.of("probe", "three", "--moves", moves, "--json").json().get("plies"));
    }

    @Test
    void aDrawEndsWhereAPositionRepeats() {
        assertTrue(Run.of("line", "three-no-centre").assertDone().out().endsWith("has occurred before\n"));
    }
}
