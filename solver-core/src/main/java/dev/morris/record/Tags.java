package dev.morris.record;

import dev.morris.InvalidInputException;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.text.Text;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gathers one game's tag pairs, and obeys those that say under which rules and from where it is played. */
final class Tags {
    static final String VARIANT = "Variant";
    static final String POSITION = "Position";
    static final String TITLE = "Title";
    static final String RESULT = "Result";
    static final String WHITE_WINS = "1-0";
    static final String BLACK_WINS = "0-1";
    static final String DRAWN = "1/2-1/2";
    static final String UNFINISHED = "*";

    private static final String FEN = "FEN";
    private static final List<String> DECIDED = List.of(WHITE_WINS, BLACK_WINS, DRAWN);
    private static final int MOST_TAGS = 100;

    private final Map<String, String> others = new LinkedHashMap<>();
    private Position start;
    private boolean setUp;

    /** Tags for a game that begins at {@code start}; only the empty board gives way to a Position tag. */
    Tags(Position start) {
        this.start = start;
        this.setUp = !start.equals(start.variant().start());
    }

    Position start() {
        return start;
    }

    Map<String, String> others() {
        return others;
    }

    void put(String typedName, String value) {
        String name = usualName(typedName);
        if (name.equals(VARIANT)) {
            checkVariant(value);
        } else if (isSetUp(name)) {
            setUp(start.variant().position(value));
        } else if (others.size() >= MOST_TAGS && !others.containsKey(name) && !name.equals(RESULT)) {
            throw new InvalidInputException("a game has at most " + MOST_TAGS + " tags");
        } else {
            others.put(name, clean(value));
        }
    }

    static String usualName(String typed) {
        return Stream.of(VARIANT, POSITION, FEN, TITLE, RESULT)
                .filter(typed::equalsIgnoreCase)
                .findAny()
                .orElse(typed);
    }

    /** Whether the tag of this usual name fixes where the game starts. */
    static boolean isSetUp(String name) {
        return name.equals(VARIANT) || name.equals(POSITION) || name.equals(FEN);
    }

    static String clean(String value) {
        return Normalizer.normalize(Text.printable(value), Normalizer.Form.NFC).strip();
    }

    /** The result that the tags give, unless they leave it open. */
    static Optional<String> statedResult(Map<String, String> tags) {
        return Optional.ofNullable(tags.get(RESULT)).filter(DECIDED::contains);
    }

    static String score(Result result) {
        return result.winner()
                .map(side -> side == Side.WHITE ? WHITE_WINS : BLACK_WINS)
                .orElse(DRAWN);
    }

    private void setUp(Position position) {
        if (setUp && !position.equals(start)) {
            throw new InvalidInputException("the tag sets up " + position + ", but the game starts from " + start);
        }
        setUp = true;
        start = position;
    }

    /** Other programs have their own names for variants, so only one of ours can be known to be the wrong one. */
    private void checkVariant(String name) {
        Variant named;
        try {
            named = Variant.named(name);
        } catch (InvalidInputException foreign) {
            return;
        }
        if (!named.equals(start.variant())) {
            throw new InvalidInputException("the record is a game of " + named + ", not of " + start.variant());
        }
    }
}
