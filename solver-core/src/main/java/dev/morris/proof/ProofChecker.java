package dev.morris.proof;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * Checks a proof by the rules alone, and trusts nothing in the proof. Thread-safe.
 *
 * <p>It is independent of the solver on purpose. It uses no table, index or {@link Prover}, decides for itself what a
 * win and a draw are, and tests the symmetries that it is given in place of asking the variant for its own. So a fault
 * in the solver cannot make a false proof hold. What it seems to repeat from them must not be merged with them.
 */
public final class ProofChecker {
    private ProofChecker() {}

    /**
     * Checks that a position has the outcome that a certificate claims, leaving aside the move limit and the repetition
     * rule. Each symmetry must keep the board's steps, hops, mills and bans. Each strategy must have a legal answer
     * against every reply, and never lose; a winner's must also never draw or repeat a position. Answers for positions
     * that never arise are ignored.
     *
     * @param certificate any certificate; one that gives a built-in variant's name to other rules fails
     * @return the proof's size, or a branch that fails
     */
    public static ProofCheck check(Certificate certificate) {
        Variant variant = certificate.start().variant();
        Optional<String> fault = isMisnamed(variant)
                ? Optional.of("its rules are not those of " + variant)
                : SymmetryCheck.fault(variant, certificate.symmetries());
        if (fault.isPresent()) {
            return failsAtStart(fault.get());
        }
        List<ProofCheck> checks = Certificate.strategists(certificate.start(), certificate.outcome()).parallelStream()
                .map(side -> new Replay(certificate, side).check())
                .toList();
        ProofCheck.Holds sum = new ProofCheck.Holds(0, 0, 0, List.of());
        for (ProofCheck check : checks) {
            if (!(check instanceof ProofCheck.Holds holds)) {
                return check;
            }
            sum = new ProofCheck.Holds(
                    sum.answers() + holds.answers(),
                    sum.replies() + holds.replies(),
                    sum.endings() + holds.endings(),
                    holds.longestDefence());
        }
        return sum;
    }

    /**
     * Checks that a proof shows White winning {@code three} with a first man on b2, as {@link #check} does, and within
     * the move limit.
     *
     * @param proof any proof; one of another variant, start or opening fails
     * @return the proof's size, or a branch that fails
     */
    public static ProofCheck centreWin(Proof proof) {
        return checkCentreWin(proof.toCertificate());
    }

    /**
     * Checks a certificate as {@link #centreWin} checks a proof.
     *
     * @param certificate any certificate; one of another variant, start, outcome or opening fails
     * @return the proof's size, or a branch that fails
     */
    public static ProofCheck checkCentreWin(Certificate certificate) {
        Position start = Variant.THREE.start();
        Position claimed = certificate.start();
        if (!claimed.equals(start)) {
            return failsAtStart("it is about " + claimed + " in " + claimed.variant() + ", not the start of three");
        }
        if (certificate.outcome() != Outcome.WIN) {
            return failsAtStart("it claims a " + certificate.outcome() + ", not a win");
        }
        if (!"b2".equalsIgnoreCase(certificate.answer(start.key()))) {
            return failsAtStart("it does not put White's first man on b2");
        }
        return within(Variant.THREE.plyLimit().orElseThrow(), check(certificate));
    }

    static ProofCheck within(int plies, ProofCheck check) {
        List<Move> longest = check instanceof ProofCheck.Holds holds ? holds.longestDefence() : List.of();
        return longest.size() > plies
                ? new ProofCheck.Fails(longest, "the win takes more than the " + plies + " plies that a game may last")
                : check;
    }

    /** Whether a reader would take the variant, by its name, for a built-in one that has other rules. */
    static boolean isMisnamed(Variant variant) {
        return Variant.all().stream()
                .anyMatch(builtIn -> builtIn.name().equalsIgnoreCase(variant.name()) && !builtIn.equals(variant));
    }

    private static ProofCheck failsAtStart(String problem) {
        return new ProofCheck.Fails(List.of(), problem);
    }
}
