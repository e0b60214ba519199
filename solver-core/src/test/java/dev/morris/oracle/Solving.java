package dev.morris.oracle;

import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.retrograde.MemoryPlan;
import dev.morris.retrograde.Retrograde;
import dev.morris.retrograde.Schedule;
import dev.morris.retrograde.SectorArrays;
import dev.morris.retrograde.Workers;
import java.nio.file.Path;
import java.util.List;

/** Runs the solver's own steps, for tests that need its arrays or only some sectors. */
public final class Solving {
    private Solving() {}

    /** The codes by sector number. The sectors must include all that they lead to. */
    public static byte[][] inMemory(List<Sector> sectors) {
        Index index = sectors.get(0).index();
        Schedule schedule = new Schedule(sectors, true);
        try (Workers workers = new Workers(2);
                SectorArrays arrays =
                        new SectorArrays(index, schedule, new MemoryPlan(schedule, 2), Long.MAX_VALUE, Path.of(""))) {
            Retrograde retrograde = new Retrograde(index, workers, arrays);
            schedule.steps().forEach(step -> retrograde.solve(step.solved(), settled -> {}));
            return arrays.inMemory();
        }
    }
}
