package dev.morris.cli.serve;

import static java.util.stream.Collectors.joining;

import dev.morris.rules.Variant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A variant as the parameters {@code variant} and {@code rules} name it: a built-in one, and the lines of a rules file
 * that change it. Either may be empty.
 */
record RulesLink(String variant, String rules) {
    private static final List<String> BOARD = List.of("lines", "paths", "mills");
    private static final List<String> LABELS = List.of("name", "title");

    /** The shortest link to a variant. */
    static RulesLink of(Variant variant) {
        if (variant.isBuiltIn()) {
            return new RulesLink(variant.name(), "");
        }
        Map<String, String> wanted = variant.definition();
        Map<String, String> defaults = new LinkedHashMap<>(
                Variant.builder(variant.board()).men(3).build().definition());
        Stream.concat(BOARD.stream(), Stream.of("men")).forEach(key -> defaults.put(key, ""));
        return Variant.all().stream()
                .filter(base -> BOARD.stream()
                        .allMatch(key -> wanted.getOrDefault(key, "")
                                .equals(base.definition().get(key))))
                .map(base -> changing(base.name(), base.definition(), wanted))
                .min(Comparator.comparingInt(link -> link.rules.length()))
                .orElseGet(() -> changing("", defaults, wanted));
    }

    private static RulesLink changing(String base, Map<String, String> given, Map<String, String> wanted) {
        Map<String, String> changes = new LinkedHashMap<>(wanted);
        changes.entrySet()
                .removeIf(entry ->
                        !LABELS.contains(entry.getKey()) && entry.getValue().equals(given.get(entry.getKey())));
        // A label that the rules would get anyway is left out, so that it follows when they are changed again.
        for (String label : LABELS) {
            Map<String, String> without = new LinkedHashMap<>(changes);
            without.remove(label);
            if (new RulesLink(base, lines(without)).read().definition().equals(wanted)) {
                changes.remove(label);
            }
        }
        return new RulesLink(base, lines(changes));
    }

    private static String lines(Map<String, String> entries) {
        return entries.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue().replace("\\", "\\\\"))
                .collect(joining("\n"));
    }

    RulesLink withoutTitle() {
        return new RulesLink(
                variant,
                rules.lines().filter(line -> !line.startsWith("title=")).collect(joining("\n")));
    }

    /** Rules come only as text, and {@code variant} only names a built-in one, so no request can open a file. */
    Variant read() {
        if (rules.isEmpty()) {
            return Variant.named(variant);
        }
        return Variant.parse(variant.isEmpty() ? rules : "based-on=" + Variant.named(variant) + "\n" + rules);
    }
}
