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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
    private static final long GIB = 1L << 30;

    /** Worked out by hand: "3 against 4 men" leads to 4 against 3 and, by a capture, to 3 against 3. */
    @Test
    void theEndingsOfSixComeFewestMenFirstAndGoAfterTheirLastUse() {
        Index six = Index.of(Variant.SIX);
        Sector threeThree = six.sector(3, 3, 0, 0);
        Sector threeFour = six.sector(3, 4, 0, 0);
        Sector fourThree = six.sector(4, 3, 0, 0);
        Sector fourFour = six.sector(4, 4, 0, 0);
        assertEquals(
                List.of(
                        new Schedule.Step(
                                List.of(threeThree), List.of(threeFour, fourThree), List.of(fourThree, threeThree)),
                        new Schedule.Step(List.of(), List.of(fourFour), List.of(threeFour, fourFour))),
                new Schedule(List.of(fourFour, fourThree, threeFour), false).steps());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "based-on = nine",
                "based-on = six\nmove-while-placing = yes\ndouble-mill = two",
                "based-on = six\nstart = .../.../..../.../... w 3 6",
                "based-on = six\nstart = WW./.../..../.../..B b 4 2"
            })
    void noSectorIsSolvedBeforeThoseItLeadsToOrAfterTheyAreGone(String rules) {
        List<Sector> sectors = Index.of(Variant.parse(rules)).sectors();
        Set<Sector> due = new HashSet<>(sectors);
        Set<Sector> present = new HashSet<>();
        for (Schedule.Step step : new Schedule(sectors, false).steps()) {
            assertEquals(List.of(), step.restored());
            step.solved().forEach(sector -> assertTrue(due.remove(sector) && present.add(sector)));
            step.solved().forEach(sector -> assertTrue(present.containsAll(sector.successors())));
            step.released().forEach(sector -> assertTrue(present.remove(sector)));
        }
        assertEquals(Set.of(), due);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nine", "twelve"})
    void aLargeVariantResumesInFourGigabytesFromAnyCheckpoint(String name) {
        List<Sector> unsolved = new ArrayList<>(Index.of(Variant.named(name)).sectors());
        List<Schedule.Step> steps = new Schedule(unsolved, false).steps();
        for (int step = 0; step < steps.size(); step++) {
            if (step % 20 == 0) {
                long least = new MemoryPlan(new Schedule(unsolved, false), 2).leastBytes();
                assertTrue(least < 3.5 * GIB, least + " bytes from step " + step);
            }
            unsolved.removeAll(steps.get(step).solved());
        }
    }

    @Test
    void keepingEverySectorTakesTheirWholeSize() {
        assertTrue(new MemoryPlan(new Schedule(Index.of(Variant.SIX).sectors(), true), 1).leastBytes() > 3_545_069);
    }
}
