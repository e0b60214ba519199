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
            inquiry -> escapes(inquiry, Variant.SIX_FLYING).exceeds(escapes(inquiry, Variant.SIX)));

    private FlyingEscapes() {}

    private static Mean escapes(Inquiry inquiry, Variant variant) {
        Tablebase table = inquiry.table(variant);
        Mean share = new Mean();
        Reachable.forEach(variant, position -> {
            int movers = Integer.bitCount(position.mover());
            int waiters = Integer.bitCount(position.waiter());
            if (!position.isPlacing() && Math.min(movers, waiters) == 3 && movers != waiters) {
                Outcome defeatOfTheThree = movers == 3 ? Outcome.LOSS : Outcome.WIN;
                share.add(position.valueIn(table).outcome() == defeatOfTheThree ? 0 : 1, position.weight());
            }
        });
        inquiry.fact("In " + variant.name() + ", the three men avoid defeat in "
                + inquiry.count(variant.name() + ".escapes", share.sum()) + " of "
                + inquiry.count(variant.name() + ".positions", share.count()) + " positions ("
                + Inquiry.decimal(100 * share.value()) + "%).");
        return share;
    }
}
