package dev.morris.cli.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Value;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void aValueNamesTheWinnerAndCountsTheWinnersMoves() {
        assertEquals("White wins in 9 plies (5 moves)", Words.value(Value.win(9), Side.WHITE));
        assertEquals("White wins in 8 plies (4 moves)", Words.value(Value.loss(8), Side.BLACK));
        assertEquals("Black wins in 1 ply (1 move)", Words.value(Value.win(1), Side.BLACK));
        assertEquals("Black has won", Words.value(Value.loss(0), Side.WHITE));
        assertEquals("Draw", Words.value(Value.DRAW, Side.WHITE));
    }

    @Test
    void movesAreNumberedFromBlackToo() {
        Position start = Variant.THREE.start().play("b2");
        List<Move> moves = List.of(start.move("a1"), start.play("a1").move("c3"));
        assertEquals("1... a1 2. c3", Words.moves(start, moves));
    }

    @Test
    void longTextBreaksBetweenPhrases() {
        String phrase = "x".repeat(39);
        assertEquals(phrase + " " + phrase + "\n" + phrase, Words.wrap(Collections.nCopies(3, phrase)));
    }
}
