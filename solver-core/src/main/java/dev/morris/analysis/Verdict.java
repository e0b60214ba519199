package dev.morris.analysis;

import dev.morris.proof.Proof;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The outcome of testing a {@link Claim}. Immutable and thread-safe.
 *
 * @param claim the claim
 * @param holds whether it is true
 * @param evidence why, in reading order
 * @param counts the figures that the evidence quotes, by name, in a fixed order
 * @param proof the proof that was checked, for {@code centre-win}; {@link dev.morris.proof.Prover#prove} gives the others
 */
public record Verdict(
        Claim claim, boolean holds, List<Evidence> evidence, Map<String, Long> counts, Optional<Proof> proof) {
    /** Copies the collections. */
    public Verdict {
        evidence = List.copyOf(evidence);
        counts = Collections.unmodifiableMap(new LinkedHashMap<>(counts));
    }
}
