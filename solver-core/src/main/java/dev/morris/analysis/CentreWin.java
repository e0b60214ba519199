package dev.morris.analysis;

import dev.morris.proof.Proof;
import dev.morris.proof.ProofCheck;
import dev.morris.proof.ProofChecker;
import dev.morris.proof.Prover;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.util.List;

/** The claim that the centre wins. Its verdict is the checker's, and the solver only finds the moves. */
final class CentreWin {
    static final Claim CLAIM = new Claim(
            "centre-win",
            "In three, a first man on b2 forces a win.",
            "Solve three from nothing and write down one White move against every Black reply to b2. A checker that"
                    + " knows only the rules replays them: every branch must end in White's win, with no cycle.",
            List.of(Variant.THREE),
            CentreWin::test);

    private CentreWin() {}

    private static boolean test(EvidenceBuilder evidence) throws InterruptedException {
        try (Tablebase three = Solver.of(Variant.THREE).solve().tablebase();
                Tablebase banned = Solver.of(Variant.THREE_NO_CENTRE).solve().tablebase()) {
            Proof proof = Prover.centreWin(three);
            ProofCheck check = ProofChecker.centreWin(proof);
            evidence.attach(proof);
            evidence.openings("White's openings:", three);
            report(evidence, check);
            evidence.fact("The centre ban (three-no-centre) turns White's " + three.probe(Variant.THREE.start())
                    + " into a " + banned.probe(Variant.THREE_NO_CENTRE.start()) + ".");
            return check instanceof ProofCheck.Holds;
        }
    }

    private static void report(EvidenceBuilder evidence, ProofCheck check) {
        if (check instanceof ProofCheck.Holds holds) {
            String plies = evidence.count("plies", holds.longestDefence().size());
            evidence.line(
                    "Black's longest defence loses in " + plies + " plies:", Variant.THREE, holds.longestDefence());
            evidence.fact("The proof has " + evidence.count("answers", holds.answers())
                    + " White moves, one for each position that White can face. They meet "
                    + evidence.count("replies", holds.replies()) + " Black replies and end in "
                    + evidence.count("endings", holds.endings()) + " won positions.");
        } else if (check instanceof ProofCheck.Fails fails) {
            evidence.rejection(Variant.THREE, fails);
        }
    }
}
