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
            evidence -> mobility(evidence, Variant.FIVE).exceeds(mobility(evidence, Variant.SIX)));

    private FiveIsFreer() {}

    private static Mean mobility(EvidenceBuilder evidence, Variant variant) {
        Positions allPlaced =
                Positions.reachable(variant, men -> men.white() + men.black() == 2 * variant.menPerSide());
        Mean moves = Mean.of(allPlaced, position -> position.moves().size());
        evidence.fact("In " + variant.name() + ", the average is " + EvidenceBuilder.decimal(moves.value()) + ": "
                + evidence.count(variant.name() + ".moves", moves.sum()) + " moves in "
                + evidence.count(variant.name() + ".positions", moves.count()) + " positions.");
        return moves;
    }
}
