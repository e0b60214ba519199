package dev.morris.cli.verify;

import dev.morris.analysis.Claim;
import dev.morris.analysis.Evidence;
import dev.morris.analysis.Verdict;
import dev.morris.cli.render.RatedMoveJson;
import dev.morris.proof.ProofCheck;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import java.util.List;
import java.util.Map;

/** Verdicts for programs. Each kind of verdict starts with the same three keys. */
record VerdictJson(List<? extends Record> claims) {
    record Settled(
            String id, boolean holds, String claim, String test, Map<String, Long> counts, List<Record> evidence) {}

    record Fact(String text) {}

    record Line(String text, Variant variant, Position position, Side turn, List<Move> line) {}

    record Placements(String text, Variant variant, Position position, Side turn, List<RatedMoveJson> moves) {}

    record ProofHolds(String id, boolean holds, String claim, ProofSize counts) {}

    record ProofSize(int plies, int answers, int replies, int endings) {}

    record ProofFails(String id, boolean holds, String claim, List<Move> branch, String reason) {}

    static VerdictJson of(List<Verdict> verdicts) {
        return new VerdictJson(verdicts.stream().map(VerdictJson::settled).toList());
    }

    /** The verdict on a saved proof of a claim. */
    static VerdictJson of(Claim claim, ProofCheck check) {
        if (check instanceof ProofCheck.Holds holds) {
            ProofSize size =
                    new ProofSize(holds.longestDefence().size(), holds.answers(), holds.replies(), holds.endings());
            return new VerdictJson(List.of(new ProofHolds(claim.id(), true, claim.statement(), size)));
        }
        ProofCheck.Fails fails = (ProofCheck.Fails) check;
        return new VerdictJson(
                List.of(new ProofFails(claim.id(), false, claim.statement(), fails.branch(), fails.problem())));
    }

    private static Settled settled(Verdict verdict) {
        Claim claim = verdict.claim();
        List<Record> evidence =
                verdict.evidence().stream().map(VerdictJson::evidence).toList();
        return new Settled(
                claim.id(), verdict.holds(), claim.statement(), claim.criterion(), verdict.counts(), evidence);
    }

    private static Record evidence(Evidence evidence) {
        if (evidence instanceof Evidence.Line line) {
            Position end = line.position();
            return new Line(line.text(), end.variant(), end, end.turn(), line.moves());
        }
        if (evidence instanceof Evidence.Placements placements) {
            Position position = placements.position();
            List<RatedMoveJson> moves =
                    placements.moves().stream().map(RatedMoveJson::of).toList();
            return new Placements(placements.text(), position.variant(), position, position.turn(), moves);
        }
        return new Fact(evidence.text());
    }
}
