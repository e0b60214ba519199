package dev.morris.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An entry stands for a search only where it proves that search's result. */
class TranspositionTableTest {
    private static final long KEY = 42;

    private final TranspositionTable table = new TranspositionTable();

    @ParameterizedTest(name = "{0} in ({1}, {2}), asked in ({3}, {4}): {5}")
    @CsvSource({
        "10,  0, 20,   0, 20, true",
        "10,  0, 20, -10, 10, true",
        "10,  0, 20,  10, 30, true",
        "10,  0, 10,   0, 10, true",
        "10,  0, 10,   0, 11, false",
        "10,  0, 10,  10, 30, false",
        "10, 10, 20,  10, 20, true",
        "10, 10, 20,   9, 20, false",
        "10, 10, 20,   0, 10, false"
    })
    void aBoundSettlesOnlyAWindowOnItsOwnSide(
            int score, int alpha, int beta, int askedAlpha, int askedBeta, boolean settles) {
        table.put(KEY, 1, score, 3, 0, alpha, beta);
        assertEquals(settles, TranspositionTable.settles(table.get(KEY), 3, 0, askedAlpha, askedBeta));
    }

    @Test
    void aShallowerSearchSettlesNothing() {
        table.put(KEY, 1, -10, 3, 0, -20, 20);
        assertTrue(TranspositionTable.settles(table.get(KEY), 2, 0, -20, 20));
        assertFalse(TranspositionTable.settles(table.get(KEY), 4, 0, -20, 20));
    }

    @ParameterizedTest
    @CsvSource({"1", "-1"})
    void theEndOfAGameKeepsItsDistanceFromThePosition(int side) {
        table.put(KEY, -7, side * Score.lostAt(9), 5, 4, -Score.UNBOUNDED, Score.UNBOUNDED);
        assertEquals(side * Score.lostAt(7), TranspositionTable.score(table.get(KEY), 2));
        assertEquals(-7, TranspositionTable.move(table.get(KEY)));
    }

    @Test
    void keysAreNeverConfusedAndGrowingLosesNoEntry() {
        for (int key = 1; key <= 1000; key++) {
            table.put(key, key, 0, 1, 0, -1, 1);
        }
        Map<Long, Integer> moves = heldMoves();
        assertTrue(moves.size() > 200);
        moves.forEach((key, move) -> assertEquals(key.intValue(), move));
        table.makeRoom(10_000);
        assertEquals(moves, heldMoves());
    }

    private Map<Long, Integer> heldMoves() {
        return LongStream.rangeClosed(1, 1000)
                .filter(key -> table.get(key) != TranspositionTable.NO_ENTRY)
                .boxed()
                .collect(Collectors.toMap(key -> key, key -> TranspositionTable.move(table.get(key))));
    }
}
