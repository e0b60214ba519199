package dev.morris.index;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.rules.Variant;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The numbering is part of the table format. Each test builds its own index, as a shared one would hide a fault. */
class PointOrderTest {
    @ParameterizedTest
    @CsvSource({
        "three, a3 b3 c3 c2 c1 b1 a1 a2 b2",
        "six, a5 c5 e5 e3 e1 c1 a1 a3 b4 c4 d4 d3 d2 c2 b2 b3",
        "nine, b6 d6 f6 f4 f2 d2 b2 b4 a7 d7 g7 g4 g1 d1 a1 a4 c5 d5 e5 e4 e3 d3 c3 c4"
    })
    void pointsGoSquareBySquareAndEveryCellReadsBack(String name, String order) {
        Variant variant = Variant.named(name);
        Index index = new Index(variant);
        assertEquals(
                order,
                IntStream.range(0, variant.board().size())
                        .map(number ->
                                Integer.numberOfTrailingZeros(index.pointOrder().toBoard(1 << number)))
                        .mapToObj(variant.board()::name)
                        .collect(Collectors.joining(" ")));
        Sector sector = index.sector(3, 3, 0, 0);
        for (int cell = 0; cell < sector.size(); cell++) {
            int mover = sector.mover(cell);
            int waiter = sector.waiter(cell);
            assertEquals(cell, sector.cell(mover, waiter));
            int symmetry = cell % variant.board().symmetryCount();
            int image = sector.cell(
                    variant.board().transform(symmetry, mover), variant.board().transform(symmetry, waiter));
            boolean hasTwins = sector.weight(cell) < variant.board().symmetryCount();
            int cellsAlike = hasTwins ? sector.columns() : 1;
            assertEquals(cell / cellsAlike, image / cellsAlike);
        }
    }
}
