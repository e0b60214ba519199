package dev.morris.analysis;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import java.util.List;

/** The claim that flying helps the side that is down to three men. */
final class FlyingEscapes {
    static final Claim CLAIM = new Claim(
            "flying-escapes",
            "With empty hands, three men against more avoid defeat in a larger share of reachable positions in"
                    + " six-flying than in six.",
            "Take every reachable position with empty hands in which one side has three men and the other more, whoever"
                    + " is to move. The share that the three men draw or win must be larger in six-flying than in six.",
            List.of(Variant.SIX, Variant.SIX_FLYING),
            evidence -> escapes(evidence, Variant.SIX_FLYING).exceeds(escapes(evidence, Variant.SIX)));

    private FlyingEscapes() {}

    private static Mean escapes(EvidenceBuilder evidence, Variant variant) {
        Tablebase table = evidence.table(variant);
        Positions threeAgainstMore = Positions.reachable(
                variant,
                men -> !men.hasMenInHand() && Math.min(men.white(), men.black()) == 3 && men.white() != men.black());
        Mean share = Mean.of(threeAgainstMore, position -> {
            Outcome defeat = Integer.bitCount(position.men(position.turn())) == 3 ? Outcome.LOSS : Outcome.WIN;
            return table.probe(position).outcome() == defeat ? 0 : 1;
        });
        evidence.fact("In " + variant.name() + ", the three men avoid defeat in "
                + evidence.count(variant.name() + ".escapes", share.sum()) + " of "
                + evidence.count(variant.name() + ".positions", share.count()) + " positions ("
                + EvidenceBuilder.decimal(100 * share.value()) + "%).");
        return share;
    }
}
