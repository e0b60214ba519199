package dev.morris.cli.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Board;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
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
        assertEquals("""
                3  .---.---.
                   |   |   |
                2  .---.---.
                   |   |   |
                1  .---.---.
                   a   b   c
                """, BoardDrawing.of(Variant.THREE_NO_DIAGONALS.start()));
    }

    @Test
    void drawsLongSteepAndFlatLines() {
        assertEquals("""
                7              .
                          _-'  |  '-_
                6      .       |       .
                      /  \\     |     /  \\
                     /     \\   |   /     \\
                    /        \\ | /        \\
                4  .-----------W-----------.
                    \\        / | \\        /
                     \\     /   |   \\     /
                      \\  /     |     \\  /
                2      .       |       .
                          '-_  |  _-'
                1              .
                   a   b       d       f   g
                """, BoardDrawing.of(Variant.ROTA.start().play("d4")));
    }

    @Test
    void everyLineOfABuiltInBoardIsDrawn() {
        assertEquals(
                List.of(),
                Variant.all().stream()
                        .filter(variant -> BoardDrawing.of(variant.start()).contains("Also"))
                        .toList());
    }

    @Test
    void aSparseBoardShrinksAndItsRanksLineUp() {
        assertEquals("""
                12  .---.---.
                    |     \\
                 2  .---.---.
                    c   m   w
                """, draw(Board.of("c12 m12 w12, c2 m2 w2", "c12 c2, m12 w2", "")));
    }

    @Test
    void whatCannotBeDrawnIsListed() {
        assertEquals("""
                2  .---.---.
                     X
                1  .   .   .
                   a   b   c
                Also joined: a1-c1
                Also mills: c2+b1+c1
                """, draw(Board.of("a2 b2 c2", "a1 c1, a1 b2, a2 b1", "b1 c1 c2")));
    }

    @Property(tries = 150, seed = "1")
    void anyBoardFitsTheScreenAndShowsEachOfItsLines(@ForAll long seed) {
        Random random = new Random(seed);
        int files = 3 + random.nextInt(21);
        int ranks = 3 + random.nextInt(17);
        List<String> points = Stream.generate(
                        () -> (char) ('a' + random.nextInt(files)) + "" + (1 + random.nextInt(ranks)))
                .distinct()
                .limit(8)
                .toList();
        // The mills keep every point on the board, whichever paths it has.
        String mills = String.join(" ", points.subList(0, 4)) + ", " + String.join(" ", points.subList(4, 8));
        List<String> paths = new ArrayList<>();
        String before = draw(Board.of("", "", mills));
        for (int from = 0; from < 4; from++) {
            for (int to = 4 + random.nextInt(2); to < 8; to += 2) {
                paths.add(points.get(from) + " " + points.get(to));
                String drawing = draw(Board.of("", String.join(", ", paths), mills));
                assertNotEquals(before, drawing);
                assertEquals(8, drawing.chars().filter(c -> c == '.').count(), drawing);
                assertTrue(drawing.lines().allMatch(line -> line.length() < 80), drawing);
                before = drawing;
            }
        }
    }

    private static String draw(Board board) {
        return BoardDrawing.of(board, point -> ".");
    }
}
