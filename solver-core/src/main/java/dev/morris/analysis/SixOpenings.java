package dev.morris.analysis;

import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.SIX_FLYING;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;

/** The claims about the first moves of Six Men's Morris. */
final class SixOpenings {
    static final Claim DRAW = new Claim(
            "six-draw",
            "six and six-flying are draws.",
            "The starts of six and of six-flying must both be draws.",
            List.of(SIX, SIX_FLYING),
            SixOpenings::bothAreDraws);

    static final Claim CORNERS = new Claim(
            "six-corners",
            "In six, a corner opening leaves Black more losing replies than a midpoint opening does.",
            "Count Black's losing replies to each opening of six. The fewest after any corner must be more than the"
                    + " most after any midpoint.",
            List.of(SIX),
            SixOpenings::cornersSetMoreTraps);

    private SixOpenings() {}

    private static boolean bothAreDraws(Inquiry inquiry) {
        boolean plain = startIsDraw(inquiry, SIX);
        boolean flying = startIsDraw(inquiry, SIX_FLYING);
        return plain && flying;
    }

    private static boolean startIsDraw(Inquiry inquiry, Variant variant) {
        Tablebase table = inquiry.table(variant);
        Value start = table.probe(variant.start());
        List<RatedMove> openings = table.moves(variant.start());
        int drawn = withOutcome(openings, Outcome.DRAW).size();
        inquiry.fact("The start of " + variant.name() + " is a " + start + ", and "
                + inquiry.count(variant.name() + ".drawnOpenings", drawn) + " of its " + openings.size()
                + " openings draw.");
        return start.equals(Value.DRAW);
    }

    private static boolean cornersSetMoreTraps(Inquiry inquiry) {
        Openings openings = new Openings(inquiry.table(SIX));
        IntSummaryStatistics corners = losingReplies(inquiry, "corner", openings.corners());
        IntSummaryStatistics midpoints = losingReplies(inquiry, "midpoint", openings.midpoints());
        inquiry.fact("Over all openings, a corner leaves at least "
                + inquiry.count("fewestAfterCorner", corners.getMin()) + " and a midpoint at most "
                + inquiry.count("mostAfterMidpoint", midpoints.getMax()) + ".");
        return corners.getMin() > midpoints.getMax();
    }

    /** Counts the losing replies to every opening of a kind, and names those to the first. */
    private static IntSummaryStatistics losingReplies(Inquiry inquiry, String kind, List<RatedMove> openings) {
        Tablebase table = inquiry.table(SIX);
        List<List<RatedMove>> losing = openings.stream()
                .map(opening -> withOutcome(table.moves(opening.position()), Outcome.LOSS))
                .toList();
        String names = losing.get(0).stream()
                .map(reply -> reply.move().toString())
                .sorted()
                .collect(Collectors.joining(" "));
        inquiry.fact("Black's losing replies to the " + kind + " "
                + openings.get(0).move() + ": " + (names.isEmpty() ? "none" : names) + ".");
        return losing.stream().mapToInt(List::size).summaryStatistics();
    }

    private static List<RatedMove> withOutcome(List<RatedMove> moves, Outcome outcome) {
        return moves.stream().filter(move -> move.value().outcome() == outcome).toList();
    }
}
