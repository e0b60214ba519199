package dev.morris.cli.serve;

import dev.morris.rules.Variant;
import dev.morris.rules.VariantBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Rules that began as a built-in variant's are named after it, however far they have been changed. This names them after
 * the nearest one on that board instead, so that no name claims flying for rules without. Other names stay.
 */
final class TrueName {
    private TrueName() {}

    static Variant of(Variant variant) {
        for (Variant namesake : Variant.all()) {
            List<String> labels = List.of(
                    namesake.name(),
                    namesake.name() + "-custom",
                    namesake.title(),
                    namesake.title() + ", with house rules");
            if (labels.contains(variant.name()) || labels.contains(variant.title())) {
                VariantBuilder builder = nearest(namesake, variant).toBuilder();
                variant.definition().forEach((key, value) -> builder.rule(key, labels.contains(value) ? "" : value));
                return builder.build();
            }
        }
        return variant;
    }

    private static Variant nearest(Variant namesake, Variant variant) {
        return Stream.concat(Stream.of(namesake), Variant.all().stream())
                .filter(other -> other.board().equals(namesake.board()))
                .min(Comparator.comparingLong(other -> other.definition().entrySet().stream()
                        .filter(rule -> !rule.getKey().matches("name|title")
                                && !rule.getValue().equals(variant.definition().get(rule.getKey())))
                        .count()))
                .orElseThrow();
    }
}
