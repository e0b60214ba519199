package dev.morris.rules;

import dev.morris.bitboard.Ending;
import dev.morris.bitboard.Material;
import dev.morris.bitboard.Options;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeSet;

/**
 * The value of every key of a rules file, each in its usual spelling and checked by itself. A builder changes its own;
 * a variant's never changes.
 */
final class Definition {
    static final int LONGEST_LABEL = 100;

    private static final int LONGEST_MOVE_LIMIT = 500;
    private static final String NO_LIMIT = "none";

    private enum Answer {
        NO,
        YES
    }

    private static final EnumMap<RuleKey, String> DEFAULTS = new EnumMap<>(RuleKey.class);

    static {
        for (RuleKey key : RuleKey.values()) {
            Enum<?>[] choices = choices(key);
            DEFAULTS.put(key, choices.length == 0 ? "" : RuleKey.spelling(choices[0]));
        }
        DEFAULTS.put(RuleKey.CAPTURES, "yes");
        DEFAULTS.put(RuleKey.MOVE_LIMIT, NO_LIMIT);
        DEFAULTS.remove(RuleKey.BASED_ON);
    }

    private final EnumMap<RuleKey, String> values;

    /** Every key has its default, and is empty if there is none. */
    Definition() {
        values = DEFAULTS.clone();
    }

    Definition(Definition other) {
        values = other.values.clone();
    }

    /** The values that a key chooses from, the default first; none if it takes other text. */
    private static Enum<?>[] choices(RuleKey key) {
        return switch (key) {
            case CAPTURES, FLYING, JUMPS, MOVE_WHILE_PLACING, FULL_BOARD_DRAWS -> Answer.values();
            case TAKE_FROM_MILLS -> TakeFromMills.values();
            case DOUBLE_MILL -> DoubleMill.values();
            case BLOCKED -> Blocked.values();
            default -> new Enum<?>[0];
        };
    }

    /** Checks a value as it was typed, and keeps its usual spelling. */
    void set(RuleKey key, String typed) {
        values.put(
                key,
                switch (key) {
                    case BASED_ON -> throw key.refusal("only a rules file has a base; start from that variant instead");
                    case NAME, TITLE -> label(key, typed);
                    case MEN -> number(key, typed, Material.FEWEST_MEN, Options.MOST_MEN);
                    case LINES, PATHS, MILLS -> new Runs(key.toString(), typed, key != RuleKey.PATHS).toString();
                    case BANNED_OPENINGS, BANNED_PLACEMENTS -> Points.names(squares(key, typed));
                    case MOVE_LIMIT -> isNone(typed) ? NO_LIMIT : number(key, typed, 1, LONGEST_MOVE_LIMIT);
                    default -> key.choice(typed, choices(key));
                });
    }

    /** Keeps a value that is known to be in its usual spelling. */
    Definition with(RuleKey key, String value) {
        values.put(key, value);
        return this;
    }

    private static String label(RuleKey key, String typed) {
        String label = Text.printable(typed).strip();
        if (label.length() > LONGEST_LABEL) {
            throw key.refusal("it is longer than " + LONGEST_LABEL + " characters");
        }
        return label;
    }

    private static String number(RuleKey key, String typed, int least, int most) {
        String text = Text.plain(typed);
        int number = 0;
        for (int at = 0; at < text.length(); at++) {
            char digit = text.charAt(at);
            number = digit >= '0' && digit <= '9' && number <= most ? 10 * number + digit - '0' : most + 1;
        }
        if (number < least || number > most) {
            throw key.refusal("give a number from " + least + " to " + most + ", not " + Text.quote(typed.strip()));
        }
        return Integer.toString(number);
    }

    private static boolean isNone(String typed) {
        return typed.isBlank() || Text.plain(typed).equals(NO_LIMIT);
    }

    /** The squares of a set of points, in reading order. */
    private static List<Integer> squares(RuleKey key, String typed) {
        String points = isNone(typed) ? "" : typed.replace(',', ' ');
        return new ArrayList<>(new TreeSet<>(Points.squares(key.toString(), points)));
    }

    String text(RuleKey key) {
        return Objects.requireNonNull(values.get(key));
    }

    boolean isYes(RuleKey key) {
        return text(key).equals("yes");
    }

    <E extends Enum<E>> E constant(RuleKey key, Class<E> type) {
        return Enum.valueOf(type, text(key).toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    OptionalInt plyLimit() {
        String moves = text(RuleKey.MOVE_LIMIT);
        return moves.equals(NO_LIMIT) ? OptionalInt.empty() : OptionalInt.of(2 * Integer.parseInt(moves));
    }

    Board board() {
        return Board.of(text(RuleKey.LINES), text(RuleKey.PATHS), text(RuleKey.MILLS));
    }

    /** The rules as the mechanics take them, once they are known to be possible on the board. */
    Options options(Board board) {
        if (text(RuleKey.MEN).isEmpty()) {
            throw RuleKey.MEN.refusal("it is missing; give the number of men a side, from 3 to 12");
        }
        int men = Integer.parseInt(text(RuleKey.MEN));
        int bannedOpenings = points(RuleKey.BANNED_OPENINGS, board);
        int bannedPlacements = points(RuleKey.BANNED_PLACEMENTS, board);
        int room = board.size() - Integer.bitCount(bannedPlacements);
        if (2 * men > room) {
            throw RuleKey.MEN.refusal(men + " a side do not fit on the " + Text.count(room, "point", "points")
                    + (bannedPlacements == 0 ? " of the board" : " that banned-placements leaves"));
        }
        if ((bannedOpenings | bannedPlacements) == board.allPoints()) {
            throw RuleKey.BANNED_OPENINGS.refusal("no point is left for the first man");
        }
        TakeFromMills fromMills = constant(RuleKey.TAKE_FROM_MILLS, TakeFromMills.class);
        Blocked blocked = constant(RuleKey.BLOCKED, Blocked.class);
        return new Options(
                men,
                isYes(RuleKey.CAPTURES),
                isYes(RuleKey.FLYING),
                isYes(RuleKey.MOVE_WHILE_PLACING),
                bannedOpenings,
                bannedPlacements,
                fromMills != TakeFromMills.ALWAYS,
                fromMills == TakeFromMills.IF_ALL,
                constant(RuleKey.DOUBLE_MILL, DoubleMill.class) == DoubleMill.TWO ? 2 : 1,
                blocked == Blocked.LOSES ? Ending.BLOCKED : blocked == Blocked.DRAWS ? Ending.STALEMATE : Ending.NONE,
                isYes(RuleKey.FULL_BOARD_DRAWS));
    }

    private int points(RuleKey key, Board board) {
        return board.bitboard(key.toString(), squares(key, text(key)));
    }

    /** Whether the two agree on every key but the labels and the board. */
    boolean hasOptionsOf(Definition other) {
        for (Map.Entry<RuleKey, String> entry : values.entrySet()) {
            if (entry.getKey().isOption() && !entry.getValue().equals(other.text(entry.getKey()))) {
                return false;
            }
        }
        return true;
    }

    int optionsHashCode() {
        int hash = 0;
        for (Map.Entry<RuleKey, String> entry : values.entrySet()) {
            hash = 31 * hash + (entry.getKey().isOption() ? entry.getValue().hashCode() : 0);
        }
        return hash;
    }

    Map<String, String> asText() {
        Map<String, String> text = new LinkedHashMap<>();
        for (Map.Entry<RuleKey, String> entry : values.entrySet()) {
            text.put(entry.getKey().toString(), entry.getValue());
        }
        return Collections.unmodifiableMap(text);
    }
}
