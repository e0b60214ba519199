package dev.morris.cli.options;

import dev.morris.InvalidInputException;
import dev.morris.rules.Variant;
import dev.morris.rules.VariantBuilder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Option;

/** House rules: entries of a rules file, given on the command line. */
public final class RuleOption {
    @Option(
            names = "--rule",
            paramLabel = "KEY=VALUE",
            description = "Change a rule, as in blocked=passes. 'morris rules VARIANT' shows the keys.")
    private List<String> entries = new ArrayList<>();

    public Variant applyTo(Variant variant) {
        if (entries.isEmpty()) {
            return variant;
        }
        try {
            VariantBuilder builder = variant.toBuilder();
            Set<String> keys = new HashSet<>();
            for (String entry : entries) {
                String[] keyAndValue = entry.split("=", 2);
                if (keyAndValue.length < 2) {
                    throw new InvalidInputException("'" + entry + "' is not KEY=VALUE, as blocked=passes is");
                }
                builder.rule(keyAndValue[0], keyAndValue[1]);
                if (!keys.add(keyAndValue[0].toLowerCase(Locale.ROOT).replaceAll("[^a-z]", ""))) {
                    throw new InvalidInputException(keyAndValue[0].strip() + ": it is given twice");
                }
            }
            return builder.build();
        } catch (InvalidInputException bad) {
            throw new InvalidInputException("--rule: " + bad.getMessage());
        }
    }

    List<String> words() {
        List<String> words = new ArrayList<>();
        for (String entry : entries) {
            words.addAll(List.of("--rule", entry));
        }
        return words;
    }
}
