package dev.morris.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.rules.Blocked;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.store.Tables;
import java.lang.management.ManagementFactory;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The entries for a search, on both codings, wherever the table comes from. */
class SearchProbeTest {
    @TempDir
    Path folder;

    private static Optional<Outcome> outcome(Tablebase table, Position p) {
        return table.outcome(
                p.men(Side.WHITE), p.men(Side.BLACK), p.turn(), p.inHand(Side.WHITE), p.inHand(Side.BLACK));
    }

    private static int aQuarterOfThePoints(Variant variant, Random random) {
        int half = random.nextInt() & variant.board().allPoints();
        return half & random.nextInt();
    }

    private static List<Position> endings(Variant variant, int count) {
        Random random = new Random(1);
        List<Position> positions = new ArrayList<>();
        while (positions.size() < count) {
            int white = aQuarterOfThePoints(variant, random);
            int black = aQuarterOfThePoints(variant, random) & ~white;
            if (Set.of(2, 3, 4).contains(Integer.bitCount(white))
                    && Set.of(3, 4).contains(Integer.bitCount(black))) {
                positions.add(variant.position(white, black, Side.WHITE, 0, 0));
            }
        }
        return positions;
    }

    @ParameterizedTest
    @CsvSource({"six, 0", "six, 1000000", "twelve, 0", "twelve, 64", "twelve, 9223372036854775807"})
    void outcomesAndValuesAreTheSolversInAnyOrderWithAnyCache(String name, long cacheBytes) throws Exception {
        Variant variant = Variant.named(name);
        Solver solver = Solver.of(variant).withMaxMen(4);
        Tablebase solved = solver.solve().tablebase();
        try (Tablebase table = solver.solveTo(folder.resolve(name)).tablebase().withCacheBytes(cacheBytes)) {
            endings(variant, cacheBytes == 0 ? 60 : 2000).parallelStream().forEach(position -> {
                assertEquals(Optional.of(solved.probe(position).outcome()), outcome(table, position));
                assertEquals(solved.moves(position), table.moves(position));
                assertEquals(solved.probe(position), table.probe(position));
                assertEquals(Optional.of(solved.probe(position).outcome()), outcome(table, position));
            });
            int men = variant.menPerSide();
            assertEquals(Optional.empty(), outcome(table, variant.start()));
            assertFalse(table.holds(0, 0, Side.WHITE, men, men));
            assertTrue(table.holds(0b111000, 0b111, Side.BLACK, 0, 0));
            assertThrows(InvalidInputException.class, () -> table.outcome(0b111, 0b111, Side.WHITE, 0, 0));
        }
    }

    /** Cell by cell, each look-up would decode a block, and this would take many minutes. */
    @ParameterizedTest
    @CsvSource({"achi", "five"})
    @Timeout(60)
    void aTableThatDoesNotFitItsCacheIsStillCheckedWhole(String name) throws Exception {
        Solver solver = Solver.of(Variant.named(name)).withMaxMen(4);
        try (Tablebase table = solver.solveTo(folder.resolve(name)).tablebase().withCacheBytes(0)) {
            assertEquals(solver.cells(), table.check(Progress.NONE).values());
        }
    }

    @Test
    void anOutcomeOfALargeTableAllocatesNothing() throws Exception {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Position[] positions = endings(Variant.NINE, 1000).toArray(Position[]::new);
        Solver solver = Solver.of(Variant.NINE).withMaxMen(4);
        try (Tablebase table =
                solver.solveTo(folder.resolve("nine")).tablebase().withCacheBytes(0)) {
            long allocated = 0;
            for (int round = 0; round < 2; round++) {
                allocated = -threads.getCurrentThreadAllocatedBytes();
                for (Position position : positions) {
                    assertTrue(outcome(table, position).isPresent());
                }
                allocated += threads.getCurrentThreadAllocatedBytes();
            }
            assertTrue(allocated < positions.length, allocated + " bytes");
        }
    }

    /** Threads that share a slot take each other's reader, and allocate a new one for nearly every other probe. */
    @Test
    void theThreadsOfAPoolEachKeepTheirOwnReader() throws InterruptedException {
        int[] slots = new int[64];
        Thread[] pool = new Thread[slots.length];
        Arrays.setAll(pool, i -> new Thread(() -> slots[i] = StripValues.readerSlot()));
        for (Thread thread : pool) {
            thread.start();
            thread.join();
        }
        assertEquals(slots.length, Arrays.stream(slots).distinct().count());
    }

    @Test
    void aTableOfAUsersRulesOpensByItselfFromBytesAndFromAZip() throws Exception {
        Variant house = Variant.parse("based-on = achi\nname = häuslich\nblocked = passes\nbanned-openings = a1");
        byte[] bytes = Tables.solve(Solver.of(house), folder.resolve("house"));
        Value start = Tablebase.of(house).probe(house.start());
        assertEquals(start, Tablebase.open(bytes).probe(house.start()));
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("tables.zip"), Map.of("create", "true"));
                Tablebase table = Tablebase.open(Files.write(zip.getPath("house"), bytes))) {
            assertEquals(house.toRules(), table.variant().toRules());
            assertEquals(start, table.probe(house.start()));
        }
        Variant namesake =
                house.toBuilder().name(house.name()).blocked(Blocked.DRAWS).build();
        Tables.assertFails(
                TableException.Reason.OTHER_RULES,
                "other rules of the same name (the table has blocked = \"passes\"",
                () -> Tablebase.open(folder.resolve("house"), namesake));
    }
}
