package dev.morris.index;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.bitboard.MoveList;
import dev.morris.rules.Variant;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutcomeCountsTest {
    /** The codes are made up, from what no symmetry changes, so that every arrangement can be counted by itself. */
    @ParameterizedTest
    @ValueSource(strings = {"three", "five"})
    void countsEveryArrangementThatIsAPosition(String name) {
        Index index = Index.of(Variant.named(name));
        Sector sector = index.sector(3, 3, 0, 0);
        byte[] codes = new byte[sector.size()];
        for (int cell = 0; cell < codes.length; cell++) {
            codes[cell] = (byte) code(index, sector.mover(cell), sector.waiter(cell));
        }
        OutcomeCounts expected = OutcomeCounts.EMPTY;
        int[] triples = Subsets.all(index.mechanics().points(), 3);
        for (int mover : triples) {
            for (int waiter : triples) {
                if ((mover & waiter) == 0 && !index.mechanics().hasWon(mover)) {
                    expected = expected.plus(censusOf(code(index, mover, waiter)));
                }
            }
        }
        int middle = sector.rows() / 2;
        assertEquals(expected, OutcomeCounts.of(sector, codes, 0, sector.rows()));
        assertEquals(
                expected,
                OutcomeCounts.of(sector, codes, middle, sector.rows())
                        .plus(OutcomeCounts.of(sector, codes, 0, middle)));
    }

    private static int code(Index index, int mover, int waiter) {
        int moves = index.mechanics().moves(mover, waiter, 0, new MoveList());
        return moves % 3 == 0 ? PackedValue.DRAW : 1 + new Random(moves).nextInt(250);
    }

    private static OutcomeCounts censusOf(int code) {
        if (code == PackedValue.DRAW) {
            return new OutcomeCounts(0, 1, 0, 0, 0);
        }
        return PackedValue.isLoss(code) ? new OutcomeCounts(0, 0, 1, 0, code) : new OutcomeCounts(1, 0, 0, code, 0);
    }
}
