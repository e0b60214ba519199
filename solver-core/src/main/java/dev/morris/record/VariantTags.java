package dev.morris.record;

import dev.morris.InvalidInputException;
import dev.morris.rules.Variant;
import dev.morris.text.Text;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The tags that say which game a record is of. {@code Variant} has a name or a title. Where the name does not say it
 * all, {@code VariantRules} has the lines of a rules file, with semicolons between them.
 */
final class VariantTags {
    /** The games that Sanmill names, none of which is a built-in variant. */
    private static final List<String> OTHER_GAMES = List.of(
            "Morabaraba",
            "Dooz",
            "Lasker Morris",
            "Russian Mill",
            "Cham Gonu",
            "Zhi Qi",
            "Cheng San Qi",
            "Da San Qi",
            "Mul-Mulan",
            "Nerenchi",
            "El Filja");

    private static final Map<String, String> SPELLINGS = Map.of(
            "12", "twelve", "9", "nine", "7", "seven", "6", "six", "5", "five", "3", "three", "center", "centre");

    private VariantTags() {}

    static String rules(Variant variant) {
        StringJoiner rules = new StringJoiner("; ");
        variant.definition().forEach((key, value) -> {
            if (!value.isEmpty() && !isLabel(key)) {
                rules.add(key + " = " + value);
            }
        });
        return rules.toString();
    }

    /** The variant of a {@code VariantRules} tag, which must have the rules of the one expected, if any is. */
    static Variant defined(String rules, String name, @Nullable Variant expected) {
        Variant defined;
        try {
            defined = Variant.parse(rules.replace(';', '\n')).toBuilder()
                    .name(name)
                    .build();
        } catch (InvalidInputException bad) {
            throw new InvalidInputException("in the tag " + Tags.RULES + ", " + bad.getMessage());
        }
        if (expected != null && !defined.equals(expected)) {
            List<String> keys = defined.definition().keySet().stream()
                    .filter(key -> !isLabel(key)
                            && !defined.definition()
                                    .getOrDefault(key, "")
                                    .equals(expected.definition().get(key)))
                    .toList();
            throw otherGame(defined.name(), expected + "; their rules differ in " + String.join(", ", keys));
        }
        return expected != null ? expected : defined;
    }

    /** The variant of a {@code Variant} tag. A name that we do not know cannot be told from the one expected. */
    static Variant named(String name, @Nullable Variant expected) {
        String folded = fold(name);
        if (expected != null && fold(expected.name()).equals(folded)) {
            return expected;
        }
        for (Variant known : Variant.all()) {
            if (fold(known.name()).equals(folded) || fold(known.title()).equals(folded)) {
                if (expected != null && !known.equals(expected)) {
                    throw otherGame(known.name(), expected.name());
                }
                return expected != null ? expected : known;
            }
        }
        if (expected == null) {
            throw new InvalidInputException(
                    "the rules of " + Text.quote(name) + " are not known, so they must be given");
        }
        for (String other : OTHER_GAMES) {
            if (expected.isBuiltIn() && fold(other).equals(folded)) {
                throw otherGame(other, expected.name());
            }
        }
        return expected;
    }

    private static InvalidInputException otherGame(String found, String expected) {
        return new InvalidInputException("the record is a game of " + found + ", not of " + expected);
    }

    private static boolean isLabel(String key) {
        return key.equals("name") || key.equals("title");
    }

    /** Makes "9 Men's Morris" and "nine mens morris" the same. */
    private static String fold(String name) {
        StringBuilder folded = new StringBuilder();
        for (String word : Movetext.plain(name).split("[^\\p{L}\\d]+", -1)) {
            folded.append(SPELLINGS.getOrDefault(word, word));
        }
        return folded.toString();
    }
}
