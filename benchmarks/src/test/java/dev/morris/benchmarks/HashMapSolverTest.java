package dev.morris.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.index.PackedValue;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A baseline is worth comparing with only if it does the same job. */
class HashMapSolverTest {
    @ParameterizedTest
    @ValueSource(strings = {"three-no-centre", "five"})
    void findsTheValuesOfTheBundledTable(String name) {
        Variant variant = Variant.named(name);
        HashMapSolver baseline = new HashMapSolver(variant);
        Random random = new Random(1);
        Position position = variant.start();
        for (int i = 0; i < 50_000; i++) {
            int plies = Tablebase.of(variant).probe(position).plies().orElse(PackedValue.plies(PackedValue.DRAW));
            assertEquals(plies, PackedValue.plies(baseline.code(position)), position.toString());
            List<Move> moves = position.moves();
            position = moves.isEmpty() ? variant.start() : position.play(moves.get(random.nextInt(moves.size())));
        }
    }
}
