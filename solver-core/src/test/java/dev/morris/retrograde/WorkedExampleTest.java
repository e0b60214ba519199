package dev.morris.retrograde;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.index.Index;
import dev.morris.index.PackedValue;
import dev.morris.index.PointOrder;
import dev.morris.index.Sector;
import dev.morris.oracle.Solving;
import dev.morris.rules.Variant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The example in the package comment. */
class WorkedExampleTest {
    private static final Index THREE = Index.of(Variant.THREE);
    private static final Sector SECTOR = THREE.sector(3, 3, 0, 0);

    @Test
    void itsCellsAndValuesAreAsTheCommentSays() {
        assertEquals(List.of(16, 20), List.of(SECTOR.rows(), SECTOR.columns()));
        assertEquals(3 * 20 + 9, SECTOR.cell(men(5, 6, 7), men(1, 2, 3)));
        assertEquals(3 * 20 + 18, SECTOR.cell(men(5, 7, 8), men(1, 2, 3)));
        assertEquals(13 * 20 + 19, SECTOR.cell(men(1, 2, 3), men(5, 7, 8)));

        byte[] codes = Solving.inMemory(List.of(SECTOR))[SECTOR.id()];
        assertEquals(4, PackedValue.plies(codes[13 * 20 + 19]));
        assertEquals(5, PackedValue.plies(codes[3 * 20 + 9]));
    }

    private static int men(int first, int second, int third) {
        PointOrder order = THREE.pointOrder();
        return order.toBoard(1 << first | 1 << second | 1 << third);
    }
}
