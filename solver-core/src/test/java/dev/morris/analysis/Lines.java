package dev.morris.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.oracle.NaiveRules;
import dev.morris.oracle.NaiveState;
import dev.morris.rules.Move;
import dev.morris.rules.Variant;
import java.util.List;

/** Tests the line of play in a verdict's evidence with the naive rules. */
final class Lines {
    private Lines() {}

    static Evidence.Line of(Verdict verdict) {
        List<Evidence> evidence = verdict.evidence();
        return (Evidence.Line) evidence.get(evidence.size() - 1);
    }

    /** The state that the line reaches, which must be the position shown. */
    static NaiveState replayed(Variant variant, Verdict verdict) {
        NaiveRules rules = new NaiveRules(variant);
        NaiveState state = rules.start();
        for (Move move : of(verdict).moves()) {
            state = rules.moves(state).get(move.toString());
        }
        assertEquals(NaiveState.of(of(verdict).position()), state);
        return state;
    }
}
