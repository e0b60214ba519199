package dev.morris.rules;

import dev.morris.bitboard.Ending;
import dev.morris.bitboard.Graph;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.Options;
import dev.morris.text.Text;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringJoiner;

/**
 * A variant as text: the value of every {@link RuleKey}. Each value is right by itself; {@link #compile} checks that
 * they fit together. Immutable.
 */
final class Definition {
    static final Definition DEFAULTS = new Definition(new EnumMap<>(RuleKey.class));

    private final EnumMap<RuleKey, String> given;

    private Definition(EnumMap<RuleKey, String> given) {
        this.given = given;
    }

    /** A copy with one value changed. The value must be {@linkplain RuleKey#normalised normalised}. */
    Definition with(RuleKey key, String value) {
        EnumMap<RuleKey, String> changed = given.clone();
        changed.put(key, value);
        return new Definition(changed);
    }

    Definition labelled(String name, String title) {
        return with(RuleKey.NAME, name).with(RuleKey.TITLE, title);
    }

    String get(RuleKey key) {
        return given.getOrDefault(key, key.defaultValue());
    }

    boolean is(RuleKey key, String value) {
        return get(key).equals(value);
    }

    Map<String, String> asMap() {
        Map<String, String> map = new LinkedHashMap<>();
        for (RuleKey key : RuleKey.values()) {
            if (key != RuleKey.BASED_ON) {
                map.put(key.toString(), get(key));
            }
        }
        return Collections.unmodifiableMap(map);
    }

    /** The values of all keys but the labels and the board, as one text to compare. */
    String optionValues() {
        StringJoiner values = new StringJoiner(";");
        for (RuleKey key : RuleKey.values()) {
            if (key.isOption()) {
                values.add(get(key));
            }
        }
        return values.toString();
    }

    Board board() {
        return Board.of(get(RuleKey.LINES), get(RuleKey.PATHS), get(RuleKey.MILLS));
    }

    OptionalInt plyLimit() {
        return is(RuleKey.MOVE_LIMIT, "none")
                ? OptionalInt.empty()
                : OptionalInt.of(2 * Integer.parseInt(get(RuleKey.MOVE_LIMIT)));
    }

    /** Checks that the rules are possible on their {@link #board()}, and makes their move generator. */
    Mechanics compile(Board board) {
        if (get(RuleKey.MEN).isEmpty()) {
            throw RuleKey.MEN.refusal("it is missing; give the number of men a side, from 3 to 12");
        }
        int men = Integer.parseInt(get(RuleKey.MEN));
        int bannedOpenings = points(RuleKey.BANNED_OPENINGS, board);
        int bannedPlacements = points(RuleKey.BANNED_PLACEMENTS, board);
        int room = board.size() - Integer.bitCount(bannedPlacements);
        if (2 * men > room) {
            throw RuleKey.MEN.refusal(men + " a side do not fit on the " + Text.count(room, "point")
                    + (bannedPlacements == 0 ? " of the board" : " that banned-placements leaves"));
        }
        if ((bannedOpenings | bannedPlacements) == board.allPoints()) {
            throw RuleKey.BANNED_OPENINGS.refusal("no point is left for the first man");
        }
        Graph graph = is(RuleKey.JUMPS, "yes") ? board.graph : board.graph.withoutHops();
        return new Mechanics(graph, options(men), bannedOpenings, bannedPlacements);
    }

    private int points(RuleKey key, Board board) {
        return board.bitboard(key, Coordinates.parseSet(key, get(key)));
    }

    private Options options(int men) {
        return new Options(
                men,
                is(RuleKey.CAPTURES, "yes"),
                is(RuleKey.FLYING, "yes"),
                is(RuleKey.MOVE_WHILE_PLACING, "yes"),
                /* millsProtect= */ !is(RuleKey.TAKE_FROM_MILLS, "always"),
                /* protectionLapses= */ is(RuleKey.TAKE_FROM_MILLS, "if-all"),
                /* takenByDoubleMill= */ is(RuleKey.DOUBLE_MILL, "two") ? 2 : 1,
                switch (get(RuleKey.BLOCKED)) {
                    case "loses" -> Ending.BLOCKED;
                    case "draws" -> Ending.STALEMATE;
                    default -> Ending.NONE;
                },
                is(RuleKey.FULL_BOARD_DRAWS, "yes"));
    }
}
