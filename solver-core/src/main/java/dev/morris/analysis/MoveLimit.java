package dev.morris.analysis;

import dev.morris.rules.Variant;
import java.util.List;

/** The claim that the 50-move limit is longer than any forced win. */
final class MoveLimit {
    private static final List<Variant> LIMITED = Variant.all().stream()
            .filter(variant -> variant.plyLimit().isPresent())
            .toList();

    static final Claim CLAIM = new Claim(
            "move-limit",
            "On the small board, every forced win from every reachable position takes fewer plies than the 50-move"
                    + " limit allows a game.",
            "In every variant on the 9-point board, the greatest distance of any reachable won or lost position must be"
                    + " less than the plies that a game may last.",
            LIMITED,
            MoveLimit::test);

    private MoveLimit() {}

    private static boolean test(EvidenceBuilder evidence) {
        boolean holds = true;
        for (Variant variant : LIMITED) {
            int longest = Statistics.of(evidence.table(variant)).byPlies().size() - 1;
            int limit = variant.plyLimit().orElseThrow();
            evidence.fact("In " + variant.name() + ", the longest takes "
                    + evidence.count(variant.name() + ".longest", longest) + " plies, of " + limit + " allowed.");
            holds &= longest < limit;
        }
        return holds;
    }
}
