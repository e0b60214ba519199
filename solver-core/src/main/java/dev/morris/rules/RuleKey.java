package dev.morris.rules;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Material;
import dev.morris.bitboard.Options;
import dev.morris.text.Names;
import dev.morris.text.Text;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The keys of a rules file, in the order in which they are written, each with the words that it takes, the default
 * first. Reading, writing, comparing and {@code --rule} all follow from this list; {@link Definition#compile} passes a
 * rule on to the move generator.
 */
enum RuleKey {
    NAME,
    TITLE,
    BASED_ON,
    MEN,
    LINES,
    PATHS,
    MILLS,
    CAPTURES("yes", "no"),
    FLYING("no", "yes"),
    JUMPS("no", "yes"),
    MOVE_WHILE_PLACING("no", "yes"),
    BANNED_OPENINGS,
    BANNED_PLACEMENTS,
    TAKE_FROM_MILLS("if-all", "never", "always"),
    DOUBLE_MILL("one", "two"),
    BLOCKED("loses", "draws", "passes"),
    FULL_BOARD_DRAWS("no", "yes"),
    MOVE_LIMIT("none"),
    QUIET_LIMIT("none"),
    START;

    static final int LONGEST_LABEL = 100;
    private static final int LONGEST_MOVE_LIMIT = 500;

    private final String spelling = name().toLowerCase(Locale.ROOT).replace('_', '-');

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> words;

    RuleKey(String... words) {
        this.words = List.of(words);
    }

    /** The key that was typed, whatever its case and spacing. */
    static RuleKey named(String typed) {
        List<String> spellings = new ArrayList<>();
        for (RuleKey key : values()) {
            spellings.add(key.spelling);
        }
        try {
            return values()[spellings.indexOf(Names.choose("key", typed, spellings))];
        } catch (InvalidInputException unknown) {
            throw new Refusal(typed, String.valueOf(unknown.getMessage()));
        }
    }

    String defaultValue() {
        return words.isEmpty() ? "" : words.get(0);
    }

    /** Whether the key is neither a label nor part of the board. */
    boolean isOption() {
        return this == MEN || compareTo(MILLS) > 0;
    }

    /** Whether an option decides the value of a position, and so which tables fit. The others only concern a game. */
    boolean decidesValues() {
        return switch (this) {
            case MEN, START, BANNED_OPENINGS, MOVE_LIMIT, QUIET_LIMIT -> false;
            default -> isOption();
        };
    }

    /** Whether release 1.1 lacks the key. Such a key is written only where it is used, so that 1.1 reads the rest. */
    boolean isLate() {
        return compareTo(MOVE_LIMIT) > 0;
    }

    /** Checks a value as it was typed, and returns it as a rules file is written. */
    String normalised(String typed) {
        return switch (this) {
            case BASED_ON -> throw refusal("only a rules file has a base; start from that variant instead");
            case NAME, TITLE -> label(typed);
            case MEN -> number(typed, Material.FEWEST_MEN, Options.MOST_MEN);
            case LINES, PATHS, MILLS -> Coordinates.formatRuns(Coordinates.parseRuns(this, typed));
            case BANNED_OPENINGS, BANNED_PLACEMENTS ->
                isNone(typed) ? "" : Coordinates.format(Coordinates.parseSet(this, typed));
            case MOVE_LIMIT, QUIET_LIMIT -> isNone(typed) ? defaultValue() : number(typed, 1, LONGEST_MOVE_LIMIT);
            case START -> isNone(typed) ? "" : Text.plain(typed); // It is read once the board is known.
            default -> word(typed);
        };
    }

    private String word(String typed) {
        try {
            return Names.choose("value", typed, words);
        } catch (InvalidInputException unknown) {
            throw refusal(String.valueOf(unknown.getMessage()));
        }
    }

    private String number(String typed, int least, int most) {
        String text = Text.plain(typed);
        int number = 0;
        for (int at = 0; at < text.length(); at++) {
            char digit = text.charAt(at);
            number = digit >= '0' && digit <= '9' && number <= most ? 10 * number + digit - '0' : most + 1;
        }
        if (number < least || number > most) {
            throw refusal("give a number from " + least + " to " + most + ", not " + Text.quote(typed.strip()));
        }
        return Integer.toString(number);
    }

    private static boolean isNone(String typed) {
        return typed.isBlank() || Text.plain(typed).equals("none");
    }

    private String label(String typed) {
        String label = composed(Text.printable(typed)).strip();
        if (label.length() > LONGEST_LABEL) {
            throw refusal("it is longer than " + LONGEST_LABEL + " characters");
        }
        return label;
    }

    /** As much of a text as fits in a label, in whole characters, and then a suffix. */
    static String shortLabel(String text, String suffix) {
        String whole = composed(text);
        int end = Math.min(whole.length(), LONGEST_LABEL - suffix.length());
        boolean splitsPair = end < whole.length() && Character.isLowSurrogate(whole.charAt(end));
        return whole.substring(0, splitsPair ? end - 1 : end) + suffix;
    }

    /** Joins letters and their accents (NFC). ASCII is spared the time that Unicode's tables take to load. */
    private static String composed(String text) {
        return US_ASCII.newEncoder().canEncode(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    InvalidInputException refusal(String cause) {
        return new Refusal(spelling, spelling + ": " + cause);
    }

    /** It keeps its key, so that the reader of a file can name the line. */
    static final class Refusal extends InvalidInputException {
        private static final long serialVersionUID = 1L;

        final String key;

        Refusal(String key, String message) {
            super(message);
            this.key = key;
        }
    }

    @Override
    public String toString() {
        return spelling;
    }
}
