package dev.morris.analysis;

import static dev.morris.rules.Variant.THREE_NO_CENTRE;

import dev.morris.rules.Position;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.Collections;
import java.util.List;

/** The claims about Three Men's Morris when the first man may not go in the centre. */
final class CentreBan {
    static final Claim DRAWS = new Claim(
            "centre-ban-draws",
            "With the opening on b2 banned, the game is a draw.",
            "Write down a strategy for each side from the start of three-no-centre. A checker that knows only the rules"
                    + " replays them against every reply: neither may ever lose.",
            List.of(THREE_NO_CENTRE),
            CentreBan::draws);

    static final Claim CORNER_OPENINGS = new Claim(
            "corner-openings",
            "Under the ban, every corner opening is better than every edge opening.",
            "In three-no-centre, the worst of the four corners must have a better value than the best of the four edges.",
            List.of(THREE_NO_CENTRE),
            CentreBan::cornersBeatEdges);

    static final Claim CENTRE_REPLY = new Claim(
            "centre-reply",
            "Under the ban, b2 is among Black's best replies to every opening.",
            "After each opening of three-no-centre, b2 must equal Black's best reply in outcome and distance.",
            List.of(THREE_NO_CENTRE),
            CentreBan::centreIsBestReply);

    private CentreBan() {}

    private static boolean draws(EvidenceBuilder evidence) {
        Tablebase table = evidence.table(THREE_NO_CENTRE);
        boolean proved = evidence.provesDraw(THREE_NO_CENTRE);
        evidence.line(
                "Perfect play, until the game ends or a position repeats:",
                THREE_NO_CENTRE,
                table.line(THREE_NO_CENTRE.start()));
        return proved;
    }

    private static boolean cornersBeatEdges(EvidenceBuilder evidence) {
        Openings openings = new Openings(evidence.table(THREE_NO_CENTRE));
        Value worstCorner = Collections.min(values(openings.corners()));
        Value bestEdge = Collections.max(values(openings.midpoints()));
        evidence.openings("White's openings:", openings.table());
        evidence.fact("For White, the worst corner is a " + worstCorner + " and the best edge a " + bestEdge + ".");
        return worstCorner.compareTo(bestEdge) > 0;
    }

    private static boolean centreIsBestReply(EvidenceBuilder evidence) {
        Tablebase table = evidence.table(THREE_NO_CENTRE);
        boolean holds = true;
        for (RatedMove opening : new Openings(table).all()) {
            Position position = opening.position();
            List<RatedMove> replies = table.moves(position);
            Value centre = replies.stream()
                    .filter(reply -> reply.move().equals(position.move("b2")))
                    .findFirst()
                    .orElseThrow()
                    .value();
            long better = replies.stream()
                    .filter(reply -> reply.value().compareTo(centre) > 0)
                    .count();
            evidence.fact("After " + opening.move() + ", b2 is a " + centre + " for Black, and " + better + " of the "
                    + replies.size() + " replies are better.");
            holds &= better == 0;
        }
        return holds;
    }

    private static List<Value> values(List<RatedMove> moves) {
        return moves.stream().map(RatedMove::value).toList();
    }
}
