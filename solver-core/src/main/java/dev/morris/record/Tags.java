package dev.morris.record;

import dev.morris.InvalidInputException;
import dev.morris.record.Token.Kind;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.text.Text;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers one game's tag pairs, and obeys those that say under which rules and from where it is played. */
final class Tags {
    static final String VARIANT = "Variant";
    static final String RULES = "VariantRules";
    static final String POSITION = "Position";
    static final String TITLE = "Title";
    static final String RESULT = "Result";
    static final String TERMINATION = "Termination";
    static final String HALF_MOVE = "HalfMove";

    /** The tag that an engine's {@code position} command stands for, and its value for the empty board. */
    static final String POSITION_COMMAND = "position command";

    static final String START = "startpos";

    static final String DRAWN = "1/2-1/2";
    static final String WHITE_WINS = "1-0";
    static final String BLACK_WINS = "0-1";
    static final String UNFINISHED = "*";
    static final int MOST_TAGS = 100;

    private static final List<String> SET_UP = List.of(VARIANT, RULES, POSITION, "FEN", POSITION_COMMAND);
    private static final List<String> OURS = List.of(TITLE, RESULT, TERMINATION, HALF_MOVE, "White", "Black");

    /** "White: Alice" or a spreadsheet's "White,Alice", up to the next such field or the line's end. */
    private static final String KEY = "[,;\" ]*+(white|black|variant)\"?(?: ?:|[,;](?! ))";

    private static final Pattern FIELD =
            Pattern.compile("(?i)\\G" + KEY + "[ \"]*+(.{1,200}?)(?=\\b" + KEY + "|[,;\" ]*+$)");
    private static final Pattern POSITION_LINE =
            Pattern.compile("(?i)\\s*+(?:(?:position|fen):?\\s++)?([wb.*@o]++/[wb.*@o]++/[wb.*@o/]++ .*)");
    private static final Pattern EMPTY_CELLS = Pattern.compile("(?<![,; ])[,; ]++$");

    private final List<Token> setUp = new ArrayList<>();
    private final Map<String, String> others = new LinkedHashMap<>();
    private int counted;
    private String firstName = "";
    private long lastLine;

    boolean isEmpty() {
        return setUp.isEmpty() && others.isEmpty();
    }

    /** Keeps a tag; false if there are too many. */
    boolean put(Token typed) {
        String name = usualName(typed.text());
        boolean repeated = others.containsKey(name) || values(name).findAny().isPresent();
        // The tags that saving adds are free, so that a saved record reads back.
        if ((repeated || !(isSetUp(name) || OURS.contains(name))) && ++counted > MOST_TAGS) {
            return false;
        }
        firstName = firstName.isEmpty() ? name : firstName;
        lastLine = typed.line();
        if (isSetUp(name)) {
            setUp.add(new Token(Kind.TAG, name, typed.value(), typed.line()));
        } else {
            others.put(name, clean(typed.value()));
        }
        return true;
    }

    /** Keeps a line's position, or its fields such as "White: Alice", or else the first such line as the title. */
    void putTitle(String text, long line) {
        String visible = text.replace("\uFEFF", "");
        List<MatchResult> fields =
                FIELD.matcher(visible.replace('\t', ',')).results().toList();
        fields.forEach(field -> put(new Token(Kind.TAG, field.group(1), field.group(2), line)));
        Matcher position = POSITION_LINE.matcher(visible);
        if (position.matches()) {
            put(new Token(Kind.TAG, POSITION, position.group(1), line));
        } else if (fields.isEmpty()) {
            others.putIfAbsent(TITLE, clean(EMPTY_CELLS.matcher(clean(visible)).replaceFirst("")));
        }
    }

    /** Whether this tag begins the next game's, after a game that has only tags. */
    boolean areRestartedBy(Token tag) {
        return usualName(tag.text()).equals(firstName)
                && (tag.line() > lastLine + 1 || firstName.equals(POSITION_COMMAND));
    }

    Map<String, String> others() {
        return others;
    }

    /** Where the game starts. Of a given start, only the empty board gives way to a tag. */
    Position start(@Nullable Position given, long firstLine) {
        long line = firstLine;
        try {
            Variant variant = given == null ? null : given.variant();
            String name = values(VARIANT).findFirst().orElse("");
            boolean defined = values(RULES).findAny().isPresent();
            for (Token tag : setUp) {
                line = tag.line();
                if (tag.text().equals(RULES)) {
                    variant = VariantTags.defined(tag.value(), name, variant);
                } else if (tag.text().equals(VARIANT) && !defined) {
                    variant = VariantTags.named(tag.value(), variant);
                }
            }
            if (variant == null) {
                throw new RecordException(firstLine, "the game has no Variant tag, so its variant must be given");
            }
            Position start = given == null || given.equals(variant.start()) ? null : given;
            for (Token tag : setUp) {
                line = tag.line();
                if (!tag.text().equals(VARIANT) && !tag.text().equals(RULES)) {
                    Position set = tag.value().equals(START) ? variant.start() : variant.position(tag.value());
                    if (start != null && !set.equals(start)) {
                        throw new InvalidInputException(
                                "the record sets up " + set + ", but the game starts from " + start);
                    }
                    start = set;
                }
            }
            return start == null ? variant.start() : start;
        } catch (InvalidInputException bad) {
            throw bad instanceof RecordException ? bad : new RecordException(line, String.valueOf(bad.getMessage()));
        }
    }

    private Stream<String> values(String name) {
        return setUp.stream().filter(tag -> tag.text().equals(name)).map(Token::value);
    }

    static String usualName(String typed) {
        return Stream.concat(SET_UP.stream(), OURS.stream())
                .filter(typed::equalsIgnoreCase)
                .findAny()
                .orElse(typed);
    }

    /** Whether the tag of this name fixes where the game starts. */
    static boolean isSetUp(String name) {
        return SET_UP.contains(usualName(name));
    }

    static String clean(String value) {
        return Normalizer.normalize(Text.printable(value), Normalizer.Form.NFC).strip();
    }

    /** The result that the tags give, unless they leave it open. */
    static Optional<String> statedResult(Map<String, String> tags) {
        return Optional.ofNullable(tags.get(RESULT)).filter(List.of(WHITE_WINS, BLACK_WINS, DRAWN)::contains);
    }

    static String score(Result result) {
        return result.winner().map(Tags::winFor).orElse(DRAWN);
    }

    static String winFor(Side winner) {
        return winner == Side.WHITE ? WHITE_WINS : BLACK_WINS;
    }
}
