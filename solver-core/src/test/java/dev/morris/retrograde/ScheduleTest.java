package dev.morris.retrograde;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private static final List<Sector> NINE = Index.of(Variant.NINE).sectors();
    private static final long SIX_GIBIBYTES = 6L << 30;

    @Test
    void fromEveryCheckpointNineHasWhatEachStepNeedsAndFitsItsHeap() {
        List<Sector> unsolved = new ArrayList<>(NINE);
        for (Schedule.Step finished : new Schedule(NINE, false).steps()) {
            Schedule rest = new Schedule(unsolved, false);
            assertSolvesAll(rest, unsolved);
            assertTrue(rest.peakBytes() < SIX_GIBIBYTES, rest.peakBytes() + " bytes before " + finished.solved());
            unsolved.removeAll(finished.solved());
        }
        assertEquals(List.of(), unsolved);
    }

    @Test
    void keepingEverySectorTakesTheirWholeSize() {
        assertTrue(new Schedule(NINE, true).peakBytes() >= Sector.cells(NINE));
    }

    private static void assertSolvesAll(Schedule schedule, List<Sector> unsolved) {
        Set<Sector> due = new HashSet<>(unsolved);
        Set<Sector> present = new HashSet<>();
        for (Schedule.Step step : schedule.steps()) {
            step.restored().forEach(sector -> assertTrue(!due.contains(sector) && present.add(sector)));
            step.solved().forEach(sector -> assertTrue(due.remove(sector) && present.add(sector)));
            step.solved().forEach(sector -> assertTrue(present.containsAll(sector.successors())));
            assertTrue(Sector.cells(List.copyOf(present)) <= schedule.peakBytes());
            step.released().forEach(sector -> assertTrue(present.remove(sector)));
        }
        assertEquals(Set.of(), due);
    }
}
