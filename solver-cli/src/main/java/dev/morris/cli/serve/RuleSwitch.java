package dev.morris.cli.serve;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.util.List;
import java.util.Optional;

/** Two variants that differ in one rule, which the page shows as a switch. */
record RuleSwitch(String rule, Variant off, Variant on) {
    private static final List<RuleSwitch> ALL = List.of(
            new RuleSwitch("Centre ban", Variant.THREE, Variant.THREE_NO_CENTRE),
            new RuleSwitch("Flying", Variant.FIVE, Variant.FIVE_FLYING),
            new RuleSwitch("Flying", Variant.SIX, Variant.SIX_FLYING));

    static Optional<RuleSwitch> of(Variant variant) {
        return ALL.stream()
                .filter(pair -> pair.off.equals(variant) || pair.on.equals(variant))
                .findFirst();
    }

    Variant flip(Variant variant) {
        return variant.equals(on) ? off : on;
    }

    /** How many of the moves from a start are legal with the switch flipped as well. */
    int pliesKept(Position start, List<Move> moves) {
        List<String> notations = moves.stream().map(Move::toString).toList();
        return LegalPart.of(flip(start.variant()), Optional.of(start.toString()), notations)
                .record()
                .moves()
                .size();
    }
}
