package dev.morris.cli.prove;

import dev.morris.cli.render.Json;
import dev.morris.proof.Certificate;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A saved proof, as docs/analysis.md specifies it.
 *
 * @param symmetries each as the names of the points' images
 * @param strategy the move to play in each position
 */
public record ProofFile(
        String format,
        int version,
        Variant variant,
        Position start,
        Outcome outcome,
        Map<String, String> rules,
        List<String> symmetries,
        Json.Entries strategy) {
    static final String FORMAT = "morris-proof";

    public static ProofFile of(Certificate certificate) {
        Variant variant = certificate.start().variant();
        Map<String, String> rules = new LinkedHashMap<>(variant.definition());
        rules.remove("name");
        // Release 1.1 would refuse a key that it does not know, so these are written only where they are used.
        rules.remove("quiet-limit", "none");
        rules.remove("start", "");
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
