package dev.morris.retrograde;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.oracle.Solving;
import dev.morris.rules.Variant;
import dev.morris.store.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sectors that wait on disk come back as they were. */
class SectorArraysTest {
    /** How many sectors each array has held. */
    private final IdentityHashMap<byte[], Integer> holders = new IdentityHashMap<>();

    @ParameterizedTest
    @ValueSource(strings = {"based-on = five", "based-on = five\nmen = 4\nmove-while-placing = yes\ndouble-mill = two"})
    void aSolveInTheLeastHeapGivesTheSameValuesAndLeavesNoFile(String rules, @TempDir Path folder) throws IOException {
        Index index = Index.of(Variant.parse(rules));
        byte[][] expected = Solving.inMemory(index.sectors());
        Schedule schedule = new Schedule(index.sectors(), false);
        MemoryPlan plan = new MemoryPlan(schedule, 2);
        assertTrue(solve(index, schedule, plan, 0, folder, expected) > 0);
        assertEquals(0, solve(index, schedule, plan, plan.ampleBytes(), folder, expected));
        assertEquals(List.of(), Tables.namesIn(folder));
    }

    /** An array that is reused comes with another sector's bytes in it. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "based-on = five",
                "based-on = five\nmen = 4\nmove-while-placing = yes\ndouble-mill = two",
                "based-on = five\nstart = .../.../..../.../... w 3 5"
            })
    void sectorsWaitOnDiskWhileArraysAreReused(String rules, @TempDir Path folder) {
        Index index = Index.of(Variant.parse(rules));
        byte[][] expected = Solving.inMemory(index.sectors());
        Schedule schedule = new Schedule(index.sectors(), false);
        MemoryPlan plan = new MemoryPlan(schedule, 2);
        long scratch = -plan.arraysWithin(0);
        int heapsWithBoth = 0;
        for (int tenths = 1; tenths < 10; tenths++) {
            holders.clear();
            long waited = solve(index, schedule, plan, scratch + plan.ampleArrays * tenths / 10, folder, expected);
            heapsWithBoth += waited > 0 && Collections.max(holders.values()) > 1 ? 1 : 0;
        }
        assertTrue(heapsWithBoth > 1, heapsWithBoth + " heaps");
    }

    /** Returns how often a sector was found waiting. */
    private long solve(Index index, Schedule schedule, MemoryPlan plan, long heap, Path folder, byte[][] expected) {
        long waited = 0;
        try (Workers workers = new Workers(2);
                SectorArrays arrays = new SectorArrays(index, schedule, plan, heap, folder)) {
            arrays.smallestReused = 1;
            Retrograde retrograde = new Retrograde(index, workers, arrays);
            for (Schedule.Step step : schedule.steps()) {
                retrograde.solve(step.solved(), settled -> {});
                for (Sector sector : step.solved()) {
                    assertArrayEquals(expected[sector.id()], Arrays.copyOf(arrays.pin(sector), sector.size()));
                    holders.merge(arrays.inMemory()[sector.id()], 1, Integer::sum);
                    arrays.unpin(sector);
                }
                arrays.finishStep();
                waited += index.sectors().stream()
                        .filter(sector -> arrays.has(sector) && arrays.inMemory()[sector.id()] == null)
                        .count();
            }
        }
        return waited;
    }
}
