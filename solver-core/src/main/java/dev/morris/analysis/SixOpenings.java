package dev.morris.analysis;

import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.SIX_FLYING;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;

/** The claims about the first moves of Six Men's Morris. */
final class SixOpenings {
    static final Claim DRAW = new Claim(
            "six-draw",
            "six and six-flying are draws.",
            "Write down a strategy for each side from the starts of six and of six-flying. A checker that knows only the"
                    + " rules replays them against every reply: none may ever lose.",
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

    private static boolean bothAreDraws(EvidenceBuilder evidence) {
        boolean plain = startIsDraw(evidence, SIX);
        boolean flying = startIsDraw(evidence, SIX_FLYING);
        return plain && flying;
    }

    private static boolean startIsDraw(EvidenceBuilder evidence, Variant variant) {
        boolean proved = evidence.provesDraw(variant);
        List<RatedMove> openings = evidence.table(variant).moves(variant.start());
        int drawn = withOutcome(openings, Outcome.DRAW).size();
        evidence.fact("By the table, " + evidence.count(variant.name() + ".drawnOpenings", drawn) + " of its "
                + openings.size() + " openings draw.");
        return proved;
    }

    private static boolean cornersSetMoreTraps(EvidenceBuilder evidence) {
        IntSummaryStatistics corners =
                losingReplies(evidence, "corner", List.of("a5", "e5", "b4", "d4", "b2", "d2", "a1", "e1"));
        IntSummaryStatistics midpoints =
                losingReplies(evidence, "midpoint", List.of("c5", "c4", "a3", "b3", "d3", "e3", "c2", "c1"));
        evidence.fact("Over all openings, a corner leaves at least "
                + evidence.count("fewestAfterCorner", corners.getMin()) + " and a midpoint at most "
                + evidence.count("mostAfterMidpoint", midpoints.getMax()) + ".");
        return corners.getMin() > midpoints.getMax();
    }

    /** Counts the losing replies to every opening of a kind, and names those to the first. */
    private static IntSummaryStatistics losingReplies(EvidenceBuilder evidence, String kind, List<String> openings) {
        Tablebase table = evidence.table(SIX);
        List<List<RatedMove>> losing = openings.stream()
                .map(opening -> withOutcome(table.moves(SIX.start().play(opening)), Outcome.LOSS))
                .toList();
        String names = losing.get(0).stream()
                .map(reply -> reply.move().toString())
                .sorted()
                .collect(Collectors.joining(" "));
        evidence.fact("Black's losing replies to the " + kind + " " + openings.get(0) + ": "
                + (names.isEmpty() ? "none" : names) + ".");
        return losing.stream().mapToInt(List::size).summaryStatistics();
    }

    private static List<RatedMove> withOutcome(List<RatedMove> moves, Outcome outcome) {
        return moves.stream().filter(move -> move.value().outcome() == outcome).toList();
    }
}
