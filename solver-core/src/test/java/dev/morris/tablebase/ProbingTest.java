package dev.morris.tablebase;

import static dev.morris.oracle.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.oracle.Reference;
import dev.morris.oracle.Setups;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every way to ask gives the same answer. */
class ProbingTest {
    private static final int THREADS = 16;

    @ParameterizedTest
    @MethodSource(Reference.SMALL_VARIANTS)
    void rawBitboardsAreValuedOrRefusedAsPositionsAre(Variant variant) {
        // Each refusal records its stack, which is a hundred frames deep on JUnit's thread and a few on a new one.
        CompletableFuture.runAsync(() -> assertRawProbesAgree(variant), task -> new Thread(task).start())
                .join();
    }

    private static void assertRawProbesAgree(Variant variant) {
        Tablebase table = Tablebase.of(variant);
        Random random = new Random(1);
        int valued = 0;
        for (int i = 0; i < 30_000; i++) {
            int usualWhiteHand = random.nextInt(3) == 0 ? 0 : random.nextInt(variant.menPerSide());
            int usualBlackHand = usualWhiteHand + random.nextInt(2);
            int whiteHand = hand(variant, usualWhiteHand, random);
            int blackHand = hand(variant, usualBlackHand, random);
            int white = men(variant, variant.menPerSide() - usualWhiteHand, 0, random);
            int black = men(variant, variant.menPerSide() - usualBlackHand, white, random);
            Side turn = random.nextBoolean() ? Side.WHITE : Side.BLACK;
            Object expected = answer(() -> table.probe(variant.position(white, black, turn, whiteHand, blackHand)));
            assertEquals(expected, answer(() -> table.probe(white, black, turn, whiteHand, blackHand)));
            valued += expected instanceof Value ? 1 : 0;
        }
        assertTrue(valued > 1000 && valued < 29_000, valued + " were positions");
    }

    private static int hand(Variant variant, int usual, Random random) {
        int[] odd = {-1, variant.menPerSide() + 1, 16, 17, Integer.MIN_VALUE, Integer.MAX_VALUE};
        return random.nextInt(20) == 0 ? odd[random.nextInt(odd.length)] : usual;
    }

    /** About as many men as have been placed, now and then on a taken point or off the board. */
    private static int men(Variant variant, int placed, int taken, Random random) {
        int count = Math.min(7, placed) + (random.nextBoolean() ? 0 : 1 - random.nextInt(6));
        int men = random.nextInt(30) == 0 ? 1 << random.nextInt(Integer.SIZE) : 0;
        for (int tries = 0; tries < 50 && Integer.bitCount(men) < count; tries++) {
            men |= (1 << random.nextInt(variant.board().size())) & ~taken;
        }
        return men;
    }

    private static Object answer(Supplier<Value> probe) {
        try {
            return probe.get();
        } catch (InvalidInputException refusal) {
            return refusal.getMessage();
        }
    }

    @Test
    void manyThreadsAgreeWithOneWhileBlocksLoad(@TempDir Path folder) throws Exception {
        Random random = new Random(1);
        List<Position> positions = Stream.generate(
                        () -> Setups.afterRandomPlay(Variant.SIX, random.nextInt(40), random))
                .limit(5000)
                .toList();
        List<Value> alone =
                positions.stream().map(Tablebase.of(Variant.SIX)::probe).toList();
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try (Tablebase cold =
                Solver.of(Variant.SIX).solveTo(folder.resolve("six")).tablebase()) {
            CyclicBarrier together = new CyclicBarrier(THREADS);
            Callable<List<Value>> probeAll = () -> {
                together.await();
                return positions.stream().map(cold::probe).toList();
            };
            for (Future<List<Value>> answers : pool.invokeAll(Collections.nCopies(THREADS, probeAll))) {
                assertEquals(alone, answers.get());
            }
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void aPositionOfAnotherVariantIsRefused() {
        assertRefused(
                "the position is of six-flying, but the tablebase is of six",
                () -> Tablebase.of(Variant.SIX).probe(Variant.SIX_FLYING.start()));
    }

    @Test
    void aValueHasOnlyADistanceOfItsOwnParity() {
        assertEquals("win in 1 ply", Value.win(1).toString());
        assertRefused("there is no win in 2 plies", () -> Value.win(2));
        assertRefused("there is no loss in -2 plies", () -> Value.loss(-2));
        assertRefused("there is no loss in 257 plies", () -> Value.loss(257));
        assertEquals("loss in 268 plies", Value.loss(268).toString());
        List<Value> worstFirst =
                List.of(Value.loss(254), Value.loss(1000), Value.DRAW, Value.win(1001), Value.win(257), Value.win(255));
        assertEquals(worstFirst, worstFirst.stream().sorted().toList());
    }
}
