package dev.morris.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.analysis.Positions;
import dev.morris.analysis.WeightedPosition;
import dev.morris.index.Index;
import dev.morris.index.LongCodes;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.retrograde.MemoryPlan;
import dev.morris.retrograde.Retrograde;
import dev.morris.retrograde.Schedule;
import dev.morris.retrograde.SectorArrays;
import dev.morris.retrograde.Workers;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.store.TableWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No known game has wins so long. So this lengthens those of three men against three, and solves on from there. */
class VeryLongDistancesTest {
    private static final int ADDED_PLIES = 70_000;

    @Test
    void theyAreExactInMemoryAndInATable(@TempDir Path folder) {
        Index index = Index.of(Variant.FIVE.toBuilder().men(4).build());
        Schedule schedule = new Schedule(index.sectors(), true);
        Path file = folder.resolve("table");
        Tablebase inMemory;
        try (Workers workers = new Workers(2);
                SectorArrays arrays =
                        new SectorArrays(index, schedule, new MemoryPlan(schedule, 2), Long.MAX_VALUE, folder);
                TableWriter writer = TableWriter.claim(file, index, false)) {
            Retrograde retrograde = new Retrograde(index, workers, arrays);
            SectorTransfer transfer = new SectorTransfer(workers, arrays);
            for (Schedule.Step step : schedule.steps()) {
                retrograde.solve(step.solved(), settled -> {});
                for (Sector sector : step.solved()) {
                    if (sector.equals(index.sector(3, 3, 0, 0))) {
                        lengthen(sector, arrays);
                    }
                    transfer.write(sector, retrograde.outcomeCounts(sector), writer, new PhaseClock().laps());
                }
                writer.checkpoint();
            }
            writer.finish();
            inMemory = new Tablebase(new InMemoryValues(index, arrays));
        }
        List<Position> positions = Positions.held(inMemory, men -> men.hasMenInHand() || men.white() + men.black() > 6)
                .canonical()
                .map(WeightedPosition::position)
                .filter(position -> !position.isOver())
                .toList();
        int longest = 0;
        try (Tablebase stored = Tablebase.open(file)) {
            for (Position position : positions) {
                Value value = inMemory.probe(position);
                assertEquals(inMemory.bestMove(position).orElseThrow().value(), value, position::toString);
                assertEquals(value, stored.probe(position), position::toString);
                longest = Math.max(longest, value.plies().orElse(0));
            }
        }
        assertTrue(longest > ADDED_PLIES, longest + " plies");
    }

    private static void lengthen(Sector sector, SectorArrays arrays) {
        byte[] bytes = arrays.pin(sector);
        int[] cells = IntStream.range(0, sector.size())
                .filter(cell -> bytes[cell] != PackedValue.DRAW)
                .toArray();
        int[] codes = IntStream.of(cells)
                .map(cell -> (bytes[cell] & 255) + ADDED_PLIES)
                .toArray();
        for (int i = 0; i < cells.length; i++) {
            bytes[cells[i]] = (byte) PackedValue.saturated(codes[i], PackedValue.LONG_LOSS);
        }
        arrays.setLongCodes(sector, new LongCodes(PackedValue.LONG_LOSS, cells, codes));
        arrays.unpin(sector);
    }
}
