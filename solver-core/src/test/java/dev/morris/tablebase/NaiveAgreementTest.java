package dev.morris.tablebase;

import static dev.morris.oracle.NaiveSolver.arrangements;
import static dev.morris.oracle.Reference.code;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.oracle.NaiveRules;
import dev.morris.oracle.NaiveSolver;
import dev.morris.oracle.NaiveState;
import dev.morris.oracle.Reference;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The solver against a second, naive one with rules of its own, on positions reachable or not. */
class NaiveAgreementTest {
    @ParameterizedTest
    @ValueSource(strings = {"three", "three-no-centre", "three-no-diagonals", "nine-holes", "achi"})
    void agreesOnEveryWellFormedPositionOfTheSmallBoard(String name) {
        Variant variant = Variant.named(name);
        NaiveRules rules = new NaiveRules(variant);
        int men = variant.menPerSide();
        List<NaiveState> states = new ArrayList<>();
        for (int ply = 0; ply <= 2 * men; ply++) {
            int movers = ply / 2;
            int waiters = ply - movers;
            states.addAll(arrangements(9, movers, waiters, men - movers, men - waiters));
        }
        states.removeIf(state -> rules.hasMill(state, 'X'));
        assertEquals(
                new Reference(variant).start(), assertAgree(variant, states).value(rules.start()));
    }

    @ParameterizedTest
    @CsvSource({"six, 4, 960960", "six-flying, 3, 160160"})
    void agreesOnTheSmallSectors(String name, int againstThree, int positions) {
        List<NaiveState> states = arrangements(16, 3, 3, 0, 0);
        if (againstThree > 3) {
            states.addAll(arrangements(16, 3, againstThree, 0, 0));
            states.addAll(arrangements(16, againstThree, 3, 0, 0));
        }
        assertEquals(positions, states.size());
        assertAgree(Variant.named(name), states);
    }

    private static NaiveSolver assertAgree(Variant variant, List<NaiveState> states) {
        NaiveSolver naive = new NaiveSolver(new NaiveRules(variant), states);
        Tablebase table = Tablebase.of(variant);
        for (NaiveState state : naive.states()) {
            assertEquals(naive.value(state), code(table.probe(state.in(variant))), state::toString);
        }
        return naive;
    }
}
