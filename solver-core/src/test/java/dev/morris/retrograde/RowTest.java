package dev.morris.retrograde;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.PackedMove;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.rules.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The solver's un-moves against the rules' moves. */
class RowTest {
    @Property(seed = "1", tries = 300)
    void unMovesMirrorMoves(@ForAll long seed) {
        Random random = new Random(seed);
        Index index = Index.of(Variant.all().get(random.nextInt(Variant.all().size())));
        List<Sector> sliding = index.sectors().stream()
                .filter(sector -> !sector.material().isPlacing() && sector.columns() < 10_000)
                .toList();
        Sector sector = sliding.get(random.nextInt(sliding.size()));
        Row row = new Row(sector, new Edges(index.layout().mechanics()));
        do {
            row.select(random.nextInt(sector.rows()));
        } while (row.isLost());
        int arrival = random.nextInt(sector.columns());
        int men = row.men(arrival);

        assertEquals(movesTo(row, men, true), unMoves(row, arrival, row.capturing(men)));
        assertEquals(movesTo(row, men, false), unMoves(row, arrival, men ^ row.capturing(men)));
        assertEquals(unMoves(row, arrival, men).size(), row.moveCount(men));
    }

    private static List<Integer> unMoves(Row row, int arrival, int moved) {
        int[] origins = new int[Row.MOST_ORIGINS];
        int count = row.origins(arrival, row.men(arrival), moved, origins, 0);
        return Arrays.stream(origins, 0, count).sorted().boxed().toList();
    }

    private static List<Integer> movesTo(Row row, int men, boolean capturing) {
        int[] moves = new int[Mechanics.MAX_MOVES];
        return IntStream.range(0, row.sector.columns())
                .filter(column -> Arrays.stream(moves, 0, row.mechanics.moves(row.men(column), row.waiter, 0, moves))
                        .anyMatch(move -> PackedMove.moverAfter(move, row.men(column)) == men
                                && capturing == (PackedMove.capture(move) != PackedMove.NONE)))
                .boxed()
                .toList();
    }
}
