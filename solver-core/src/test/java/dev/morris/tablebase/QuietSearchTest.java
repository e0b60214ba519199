package dev.morris.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.bitboard.MoveList;
import dev.morris.index.Index;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.rules.Game;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The search's bounds lose no value, and a search that is cut short guesses none. */
class QuietSearchTest {
    @ParameterizedTest
    @CsvSource({"five, 2", "five, 6", "five-flying, 1"})
    void itAgreesWithASolveOfEveryCountOfQuietPlies(String name, int moves) {
        Variant variant = Variant.named(name).toBuilder().quietLimit(moves).build();
        Tablebase table = Tablebase.of(variant);
        int limit = 2 * moves;
        PlainSolve plain = new PlainSolve(limit);
        Random random = new Random(limit);
        int searched = 0;
        for (Sector sector : endings(variant)) {
            for (int i = 0, wanted = searched + 1500; i < 30_000 && searched < wanted; i++) {
                int cell = random.nextInt(sector.size());
                Position position = position(variant, sector, cell);
                if (table.probe(position).plies().orElse(0) > limit) {
                    Value expected = Value.ofCode(plain.code(sector, cell, limit));
                    assertEquals(expected, table.probe(Game.from(position)), position::toString);
                    searched++;
                }
            }
        }
        assertTrue(searched > 1000, searched + " wins and losses were longer than the limit");
    }

    @Test
    void aShortBudgetLeavesMovesUnratedAndChangesNoValue() {
        Variant variant = Variant.FIVE.toBuilder().quietLimit(4).build();
        Sources sources = new Sources(variant, List.of(Tablebase.of(variant).values()));
        List<Sector> endings = endings(variant);
        Random random = new Random(1);
        List<Boolean> valuedThoughIncomplete = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            Sector sector = endings.get(random.nextInt(endings.size()));
            Game game = Game.from(position(variant, sector, random.nextInt(sector.size())));
            GameRatings exact = new GameRatings(sources, game, Long.MAX_VALUE);
            GameRatings hurried = new GameRatings(sources, game, 1L << random.nextInt(10));
            assertTrue(exact.isComplete());
            hurried.value().ifPresent(value -> assertEquals(exact.value().orElseThrow(), value, game::toString));
            hurried.best().ifPresent(best -> assertEquals(exact.of(best.move()).orElseThrow(), best));
            boolean allRated = true;
            for (RatedMove least : hurried.guaranteed()) {
                RatedMove truth = exact.of(least.move()).orElseThrow();
                assertTrue(least.value().compareTo(truth.value()) <= 0, game::toString);
                hurried.of(least.move()).ifPresent(rated -> assertEquals(List.of(truth, truth), List.of(rated, least)));
                allRated &= hurried.of(least.move()).isPresent();
            }
            assertEquals(allRated, hurried.isComplete());
            if (allRated) {
                assertEquals(exact.value(), hurried.value());
            } else {
                valuedThoughIncomplete.add(hurried.value().isPresent());
            }
        }
        assertTrue(Collections.frequency(valuedThoughIncomplete, true) > 20);
        assertTrue(Collections.frequency(valuedThoughIncomplete, false) > 20);
    }

    private static List<Sector> endings(Variant variant) {
        return Index.of(variant).sectors().stream()
                .filter(sector -> !sector.material().hasMenInHand())
                .toList();
    }

    private static Position position(Variant variant, Sector sector, int cell) {
        return variant.position(sector.mover(cell), sector.waiter(cell), Side.WHITE, 0, 0);
    }

    /** Minimax over a cell and its quiet plies left, with no table and no bound. */
    private static final class PlainSolve {
        private final Map<Sector, int[][]> known = new HashMap<>();
        private final int limit;

        PlainSolve(int limit) {
            this.limit = limit;
        }

        int code(Sector sector, int cell, int quietLeft) {
            int[] codes = known.computeIfAbsent(sector, this::unknown)[quietLeft];
            if (codes[cell] < 0) {
                int mover = sector.mover(cell);
                int waiter = sector.waiter(cell);
                MoveList moves = new MoveList();
                int count = sector.index().mechanics().moves(mover, waiter, 0, moves);
                int best = count > 0 && quietLeft == 0 ? PackedValue.DRAW : PackedValue.LOST;
                for (int i = 0; quietLeft > 0 && i < count; i++) {
                    Sector next = sector.after(moves.get(i));
                    int after = next == null
                            ? PackedValue.LOST
                            : code(
                                    next,
                                    next.cellAfter(moves.get(i), mover, waiter),
                                    next.material().mover() == sector.material().waiter() ? quietLeft - 1 : limit);
                    best = PackedValue.withMoveTo(best, after);
                }
                codes[cell] = best;
            }
            return codes[cell];
        }

        private int[][] unknown(Sector sector) {
            int[][] codes = new int[limit + 1][sector.size()];
            Arrays.stream(codes).forEach(row -> Arrays.fill(row, -1));
            return codes;
        }
    }
}
