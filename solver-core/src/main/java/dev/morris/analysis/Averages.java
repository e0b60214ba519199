package dev.morris.analysis;

import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;

/** The claims that compare an average over the reachable positions of two variants. */
final class Averages {
    static final Claim FLYING_ESCAPES = new Claim(
            "flying-escapes",
            "With empty hands, three men against more avoid defeat in a larger share of reachable positions in"
                    + " six-flying than in six.",
            "Take every reachable position with empty hands in which one side has three men and the other more, whoever"
                    + " is to move. The share that the three men draw or win must be larger in six-flying than in six.",
            List.of(Variant.SIX, Variant.SIX_FLYING),
            evidence -> escapes(evidence, Variant.SIX_FLYING).exceeds(escapes(evidence, Variant.SIX)));

    static final Claim FIVE_IS_FREER = new Claim(
            "five-is-freer",
            "When all men are placed and none taken, the mover has more moves on average in five than in six.",
            "Average the number of legal moves over the reachable positions with every man on the board, blocked ones"
                    + " included; each choice of capture is a move. The average must be greater in five than in six.",
            List.of(Variant.FIVE, Variant.SIX),
            evidence -> mobility(evidence, Variant.FIVE).exceeds(mobility(evidence, Variant.SIX)));

    /** A mean, kept as an exact fraction so that no verdict rests on rounding. */
    private record Mean(long sum, long count) {
        /** The measure must not tell mirror images apart. */
        static Mean of(Positions positions, ToIntFunction<Position> measure) {
            return positions
                    .orbits()
                    .map(orbit -> new Mean((long) measure.applyAsInt(orbit.position()) * orbit.size(), orbit.size()))
                    .reduce(new Mean(0, 0), (a, b) -> new Mean(a.sum + b.sum, a.count + b.count));
        }

        boolean exceeds(Mean other) {
            return Math.multiplyExact(sum, other.count) > Math.multiplyExact(other.sum, count);
        }

        String times(int factor) {
            return String.format(Locale.ROOT, "%.2f", (double) factor * sum / count);
        }
    }

    private Averages() {}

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
                + share.times(100) + "%).");
        return share;
    }

    private static Mean mobility(EvidenceBuilder evidence, Variant variant) {
        Positions allPlaced =
                Positions.reachable(variant, men -> men.white() + men.black() == 2 * variant.menPerSide());
        Mean moves = Mean.of(allPlaced, position -> position.moves().size());
        evidence.fact("In " + variant.name() + ", the average is " + moves.times(1) + ": "
                + evidence.count(variant.name() + ".moves", moves.sum()) + " moves in "
                + evidence.count(variant.name() + ".positions", moves.count()) + " positions.");
        return moves;
    }
}
