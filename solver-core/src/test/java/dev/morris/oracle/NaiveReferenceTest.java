package dev.morris.oracle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The naive rules and solver are themselves held to the reference files. */
class NaiveReferenceTest {
    @ParameterizedTest
    @ValueSource(strings = {"picaria", "rota", "star", "three-corner-ban", "three-straight-moves", "tsoro-yematatu"})
    void theSolverGivesEveryCountAndRow(String name) {
        Reference reference = new Reference(name);
        NaiveRules rules = new NaiveRules(Reference.rulesFile(name));
        NaiveSolver solver = new NaiveSolver(rules, List.of(rules.start()));
        assertEquals(reference.start(), solver.value(rules.start()));
        assertEquals(reference.counts(), Counts.of(rules, solver));
        for (Reference.Row row : reference.rows()) {
            NaiveState state = NaiveState.parse(row.position());
            assertEquals(row.value(), solver.value(state), row.position());
            rules.moves(state)
                    .forEach((move, next) -> assertEquals(
                            row.moves().get(move), NaiveSolver.code(NaiveSolver.onePlyEarlier(solver.plies(next)))));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "every-option",
                "five-always",
                "five-blocked-draws",
                "five-double",
                "five-lasker",
                "five-never",
                "five-passes",
                "full-board",
                "seven",
                "six-triangle"
            })
    void theRulesGiveEveryRowsMoves(String name) {
        NaiveRules rules = new NaiveRules(Reference.rulesFile(name));
        for (Reference.Row row : new Reference(name).rows()) {
            Map<String, NaiveState> moves = rules.moves(NaiveState.parse(row.position()));
            assertEquals(row.moves().keySet(), moves.keySet(), row.position());
        }
    }
}
