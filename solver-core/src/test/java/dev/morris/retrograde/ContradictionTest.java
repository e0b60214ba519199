package dev.morris.retrograde;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.bitboard.Action;
import dev.morris.index.Index;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.rules.Variant;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In a large table this search alone sees every cell. In a small one, the sample by the rules would hide its faults. */
class ContradictionTest {
    private static final int CELLS_OF_EACH_SECTOR = 6;

    @ParameterizedTest
    @ValueSource(strings = {"men = 4", "men = 4\nmove-while-placing = yes", "start = .../.../..../.../... w 3 4"})
    void oneWrongCellIsFoundWhereverItIs(String rules, @TempDir Path folder) {
        Index index = Index.of(Variant.parse("based-on = five\n" + rules));
        Schedule schedule = new Schedule(index.sectors(), true);
        Random random = new Random(1);
        try (Workers workers = new Workers(2);
                SectorArrays arrays =
                        new SectorArrays(index, schedule, new MemoryPlan(schedule, 2), Long.MAX_VALUE, folder)) {
            Retrograde retrograde = new Retrograde(index, workers, arrays);
            schedule.steps().forEach(step -> retrograde.solve(step.solved(), settled -> {}));
            for (Sector sector : index.sectors()) {
                byte[] cells = arrays.inMemory()[sector.id()];
                assertEquals(-1, retrograde.findContradiction(sector), sector::toString);
                for (int i = 0; i < CELLS_OF_EACH_SECTOR; i++) {
                    assertFound(retrograde, sector, cells, i == 0 ? 0 : random.nextInt(sector.size()), i % 2 == 0);
                }
                assertFound(retrograde, sector, cells, sector.size() - 1, true);
            }
        }
    }

    /** A table stores only losses, so a wrong cell is a false loss, a loss of another length, or one that is missing. */
    private static void assertFound(Retrograde retrograde, Sector sector, byte[] cells, int cell, boolean dropLoss) {
        byte[] right = cells.clone();
        int code = cells[cell] & 255;
        cells[cell] = (byte) (!PackedValue.isLoss(code) ? PackedValue.LOST : dropLoss ? PackedValue.DRAW : code + 2);
        int found = retrograde.findContradiction(sector);
        System.arraycopy(right, 0, cells, 0, right.length);
        if (sector.isSliding() && sector.equals(sector.after(Action.MOVE))) {
            // A cell that leads to the wrong one may come before it.
            assertTrue(found >= 0 && found <= cell, sector + ", cell " + cell + ": " + found);
        } else {
            assertEquals(cell, found, sector::toString);
        }
    }
}
