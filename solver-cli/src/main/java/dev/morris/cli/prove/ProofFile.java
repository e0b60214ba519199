package dev.morris.cli.prove;

import dev.morris.cli.render.Json;
import dev.morris.proof.Certificate;
import dev.morris.proof.Proof;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A saved proof, as docs/analysis.md specifies it. Version 1 has no outcome, rules or symmetries.
 *
 * @param symmetries each as the names of the points' images
 * @param strategy the move to play in each position
 */
public record ProofFile(
        String format,
        int version,
        Variant variant,
        Position start,
        @Nullable Outcome outcome,
        @Nullable Map<String, String> rules,
        @Nullable List<String> symmetries,
        Json.Entries strategy) {
    static final String FORMAT = "morris-proof";

    /** Version 1, which every release reads. */
    public static ProofFile of(Proof proof) {
        return new ProofFile(
                FORMAT, 1, proof.start().variant(), proof.start(), null, null, null, proof.strategy()::forEach);
    }

    static ProofFile of(Certificate certificate) {
        Variant variant = certificate.start().variant();
        Map<String, String> rules = new LinkedHashMap<>(variant.definition());
        rules.remove("name");
        List<String> symmetries = certificate.symmetries().stream()
                .map(images -> images.stream().map(variant.board()::name).collect(Collectors.joining(" ")))
                .toList();
        return new ProofFile(
                FORMAT,
                2,
                variant,
                certificate.start(),
                certificate.outcome(),
                rules,
                symmetries,
                entry -> certificate.forEachAnswer(entry::accept));
    }
}
