package dev.morris.analysis;

import dev.morris.rules.Variant;
import java.util.List;

/** The claim that a board with ten men leaves more moves than one with twelve. */
final class FiveIsFreer {
    static final Claim CLAIM = new Claim(
            "five-is-freer",
            "When all men are placed and none taken, the mover has more moves on average in five than in six.",
            "Average the number of legal moves over the reachable positions with every man on the board, blocked ones"
                    + " included; each choice of capture is a move. The average must be greater in five than in six.",
            List.of(Variant.FIVE, Variant.SIX),
            inquiry -> mobility(inquiry, Variant.FIVE).exceeds(mobility(inquiry, Variant.SIX)));

    private FiveIsFreer() {}

    private static Mean mobility(Inquiry inquiry, Variant variant) {
        Mean moves = new Mean();
        Reachable.forEach(variant, position -> {
            if (Integer.bitCount(position.mover() | position.waiter()) == 2 * variant.menPerSide()) {
                moves.add(position.in(variant).moves().size(), position.weight());
            }
        });
        inquiry.fact("In " + variant.name() + ", the average is " + Inquiry.decimal(moves.value()) + ": "
                + inquiry.count(variant.name() + ".moves", moves.sum()) + " moves in "
                + inquiry.count(variant.name() + ".positions", moves.count()) + " positions.");
        return moves;
    }
}
