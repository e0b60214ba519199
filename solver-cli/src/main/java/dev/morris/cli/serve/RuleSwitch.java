package dev.morris.cli.serve;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A rule that the page shows as a switch, whether it is on, and the built-in variant that differs only in it. */
record RuleSwitch(String rule, boolean on, Variant variant) {
    private static final Map<Variant, RuleSwitch> ALL = Map.of(
            Variant.THREE, new RuleSwitch("Centre ban", false, Variant.THREE_NO_CENTRE),
            Variant.THREE_NO_CENTRE, new RuleSwitch("Centre ban", true, Variant.THREE),
            Variant.FIVE, new RuleSwitch("Flying", false, Variant.FIVE_FLYING),
            Variant.FIVE_FLYING, new RuleSwitch("Flying", true, Variant.FIVE),
            Variant.SIX, new RuleSwitch("Flying", false, Variant.SIX_FLYING),
            Variant.SIX_FLYING, new RuleSwitch("Flying", true, Variant.SIX));

    static Optional<RuleSwitch> of(Variant variant) {
        return Optional.ofNullable(ALL.get(variant));
    }

    /** How many moves stay legal with the switch flipped, as under any other change of rules. */
    int pliesKept(Position start, List<Move> moves) {
        return LegalPart.of(variant, Optional.of(start.toString()), MoveJson.spaced(moves))
                .record()
                .moves()
                .size();
    }
}
