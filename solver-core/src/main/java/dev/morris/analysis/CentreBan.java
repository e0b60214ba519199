package dev.morris.analysis;

import static dev.morris.rules.Variant.THREE_NO_CENTRE;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.Collections;
import java.util.List;

/** The claims about Three Men's Morris when the first man may not go in the centre. */
final class CentreBan {
    private static final Position START = THREE_NO_CENTRE.start();
    private static final List<String> CORNERS = List.of("a3", "c3", "a1", "c1");
    private static final List<String> EDGES = List.of("b3", "a2", "c2", "b1");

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
        evidence.line("Perfect play, until the game ends or a position repeats:", THREE_NO_CENTRE, table.line(START));
        return proved;
    }

    private static boolean cornersBeatEdges(EvidenceBuilder evidence) {
        Tablebase table = evidence.table(THREE_NO_CENTRE);
        Value worstCorner = Collections.min(openingValues(table, CORNERS));
        Value bestEdge = Collections.max(openingValues(table, EDGES));
        evidence.openings("White's openings:", table);
        evidence.fact("For White, the worst corner is a " + worstCorner + " and the best edge a " + bestEdge + ".");
        return worstCorner.compareTo(bestEdge) > 0;
    }

    private static boolean centreIsBestReply(EvidenceBuilder evidence) {
        Tablebase table = evidence.table(THREE_NO_CENTRE);
        boolean holds = true;
        for (Move opening : START.moves()) {
            List<RatedMove> replies = table.moves(START.play(opening));
            Value centre = table.probe(START.play(opening).play("b2")).beforeMove();
            long better = replies.stream()
                    .filter(reply -> reply.value().compareTo(centre) > 0)
                    .count();
            evidence.fact("After " + opening + ", b2 is a " + centre + " for Black, and " + better + " of the "
                    + replies.size() + " replies are better.");
            holds &= better == 0;
        }
        return holds;
    }

    private static List<Value> openingValues(Tablebase table, List<String> points) {
        return points.stream()
                .map(point -> table.probe(START.play(point)).beforeMove())
                .toList();
    }
}
