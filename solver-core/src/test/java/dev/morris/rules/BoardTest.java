package dev.morris.rules;

import static dev.morris.oracle.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.oracle.Reference;
import dev.morris.oracle.Setups;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What is derived from a board's lines, on boards built anew, since the variants derive theirs only once. */
class BoardTest {
    private final Board nine = Board.of(
            "a7d7g7, g7g4g1, g1d1a1, a1a4a7, b6d6f6, f6f4f2, f2d2b2, b2b4b6, c5d5e5, e5e4e3, e3d3c3, c3c4c5"
                    + ", d7d6d5, g4f4e4, d1d2d3, a4b4c4",
            "",
            "");

    @Test
    void linesGivePointsNeighboursAndMills() {
        Board board = Board.of("a1b1c1", "a1a2, c1c2", "");
        assertEquals(
                List.of("a2", "c2", "a1", "b1", "c1"),
                points(board).mapToObj(board::name).toList());
        assertEquals(
                List.of(0b00100, 0b10000, 0b01001, 0b10100, 0b01010),
                points(board).mapToObj(board::neighbours).toList());
        assertEquals(List.of(0b11100), board.mills());
    }

    @Test
    void aMillIsFoundOnlyWhenWhole() {
        for (int mill : nine.mills()) {
            assertEquals(mill, nine.milled(mill));
            assertEquals(0, nine.milled(mill & (mill - 1)));
        }
        assertEquals(nine.allPoints(), nine.milled(nine.allPoints()));
    }

    @Test
    void symmetriesKeepLinesAndMills() {
        assertEquals(16, nine.symmetryCount());
        int lopsided = Setups.points(Variant.NINE, "a7 g4");
        assertEquals(
                16,
                IntStream.range(0, 16)
                        .map(s -> nine.transform(s, lopsided))
                        .distinct()
                        .count());
        for (int symmetry = 0; symmetry < 16; symmetry++) {
            for (int point = 0; point < nine.size(); point++) {
                int image = Integer.numberOfTrailingZeros(nine.transform(symmetry, 1 << point));
                assertEquals(nine.neighbours(image), nine.transform(symmetry, nine.neighbours(point)));
            }
        }
    }

    @Test
    void aSymmetryOfTheLinesThatMovesAMillOffTheMillsIsNone() {
        assertEquals(8, Board.of("a1b1, b1b2, b2a2, a2a1", "", "").symmetryCount());
        assertEquals(2, Board.of("a1b1", "b1b2, b2a2, a2a1", "").symmetryCount());
    }

    @Test
    void theMaterialsOfNineAreTheReferencesSectors() {
        Set<String> expected = Reference.lines("nine-sectors.tsv").stream()
                .map(line -> String.join(" ", List.of(line.split("\t", -1)).subList(0, 4)))
                .collect(Collectors.toSet());
        List<String> materials = Variant.NINE.mechanics().materials().all().stream()
                .map(m -> m.mover() + " " + m.waiter() + " " + m.moverHand() + " " + m.waiterHand())
                .toList();
        assertEquals(expected, Set.copyOf(materials));
        assertEquals(expected.size(), materials.size());
    }

    @Test
    void numbersOfMenThatCannotAriseAreRefused() {
        assertRefused(
                "impossible position: these numbers of men cannot arise: they need a capture before a mill could be"
                        + " closed",
                () -> Variant.NINE.position(0b11, 0b100, Side.WHITE, 7, 7));
    }

    private static IntStream points(Board board) {
        return IntStream.range(0, board.size());
    }
}
