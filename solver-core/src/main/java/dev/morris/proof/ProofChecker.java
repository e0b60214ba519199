package dev.morris.proof;

import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.util.List;

/** Checks a proof by the rules alone: it uses no table and no solver, and trusts nothing in the proof. Thread-safe. */
public final class ProofChecker {
    private ProofChecker() {}

    /**
     * Checks that a proof shows White winning {@code three} with a first man on b2: against every reply it has a legal
     * answer, no branch repeats a position, and every branch ends in White's win within the move limit. Answers for
     * positions that never arise are ignored.
     *
     * @param proof any proof; one of another variant, start or opening fails
     * @return the proof's size, or the first branch that fails
     */
    public static ProofCheck centreWin(Proof proof) {
        Position start = Variant.THREE.start();
        Position claimed = proof.start();
        if (!claimed.equals(start)) {
            return new ProofCheck.Fails(
                    List.of(),
                    "it is about " + claimed + " in " + claimed.variant().name() + ", not the start of three");
        }
        if (!"b2".equalsIgnoreCase(proof.strategy().get(start.toString()))) {
            return new ProofCheck.Fails(List.of(), "it does not put White's first man on b2");
        }
        return Replay.of(proof, Variant.THREE.plyLimit().orElseThrow());
    }
}
