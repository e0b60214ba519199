package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The keys of a rules file, in the order in which they are written. */
enum RuleKey {
    NAME,
    TITLE,
    BASED_ON,
    MEN,
    LINES,
    PATHS,
    MILLS,
    CAPTURES,
    FLYING,
    JUMPS,
    MOVE_WHILE_PLACING,
    BANNED_OPENINGS,
    BANNED_PLACEMENTS,
    TAKE_FROM_MILLS,
    DOUBLE_MILL,
    BLOCKED,
    FULL_BOARD_DRAWS,
    MOVE_LIMIT;

    private static final Map<String, RuleKey> BY_SPELLING = new HashMap<>();

    static {
        for (RuleKey key : values()) {
            BY_SPELLING.put(key.spelling, key);
        }
    }

    private final String spelling = spelling(this);

    /** The key with exactly this spelling. */
    static RuleKey spelt(String spelling) {
        return Objects.requireNonNull(BY_SPELLING.get(spelling));
    }

    static boolean isSpelling(String text) {
        return BY_SPELLING.containsKey(text);
    }

    /** The key that was typed, whatever its case and spacing. */
    static RuleKey named(String typed) {
        List<String> spellings = spellings(values());
        return values()[spellings.indexOf(Names.choose("key", typed, spellings))];
    }

    /** The usual spelling of the choice that was typed as this key's value. */
    String choice(String typed, Enum<?>[] choices) {
        try {
            return Names.choose("value", typed, spellings(choices));
        } catch (InvalidInputException unknown) {
            throw refusal(String.valueOf(unknown.getMessage()));
        }
    }

    private static List<String> spellings(Enum<?>[] constants) {
        List<String> spellings = new ArrayList<>();
        for (Enum<?> constant : constants) {
            spellings.add(spelling(constant));
        }
        return spellings;
    }

    /** Whether the key is neither a label nor part of the board. */
    boolean isOption() {
        return this == MEN || compareTo(MILLS) > 0;
    }

    /** A constant as a rules file spells it: "if-all" for {@code IF_ALL}. */
    static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    InvalidInputException refusal(String cause) {
        return new InvalidInputException(spelling + ": " + cause);
    }

    @Override
    public String toString() {
        return spelling;
    }
}
