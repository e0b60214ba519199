package dev.morris.record;

import dev.morris.record.Token.Kind;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a title from a line of moves. Passing over a mistyped move would give every later one to the wrong side. */
final class Titles {
    private static final Pattern COORDINATE = Pattern.compile("(?<![\\p{L}&&[^x]])[a-w]1?\\d(?!\\d)");

    /** Such as "al", "5a" or "aa5 bl". */
    private static final Pattern MISTYPED = Pattern.compile("(?: \\w{1,2}\\d?(?:[-x]\\w{1,2}){0,3}){1,2}");

    private static final Pattern MOVE_NUMBER = Pattern.compile("\\d++[.):](?!\\d)");

    /** A number up to 24, but not one of a date or the 3 of "Round 3". */
    private static final Pattern NUMBERED_POINT =
            Pattern.compile("(?<!(?:game|round|board|table|match|puzzle|lesson|part|week|no|no\\.) #?|[\\w./-])"
                    + "(?:1?\\d|2[0-4])(?=$|[-x ,;!?])");

    /** "White: Alice" or a spreadsheet's "White,Alice", up to the next such field or the line's end. */
    private static final String KEY = "[,;\t\" ]*+(white|black|variant)\"?(?: ?:|[,;\t](?! ))";

    private static final Pattern FIELD =
            Pattern.compile("(?i)\\G" + KEY + "[ \t\"]*+(.{1,200}?)(?=\\b" + KEY + "|[,;\t\" ]*+$)");
    private static final Pattern POSITION =
            Pattern.compile("(?i)\\s*+(?:(?:position|fen):?\\s++)?([wb.*@o]++/[wb.*@o]++/[wb.*@o/]++ .*)");

    private Titles() {}

    /**
     * Whether a line has words and names no point.
     *
     * @param afterMoves whether it could also go on with a game, as "12. oops" and "Alice resigns" do
     */
    static boolean isTitle(List<Token> line, boolean afterMoves, Predicate<String> isPoint) {
        Token first = line.get(0);
        boolean year =
                line.size() == 1 && first.is(Kind.BARE_NUMBER) && first.text().length() > 2;
        boolean sides = line.size() > 1 && line.stream().allMatch(token -> token.is(Kind.SIDE));
        boolean worded = afterMoves
                ? Token.any(line, Kind.WORD)
                        && !first.isNumber()
                        && !Token.any(line, Kind.RESULT, Kind.ENDING, Kind.MOVE)
                : Token.any(line, Kind.WORD, Kind.ENDING) || year || sides;
        if (!worded || Token.any(line, Kind.TAG, Kind.FAULT)) {
            return false;
        }
        StringBuilder words = new StringBuilder();
        for (Token token : line) {
            if (COORDINATE.matcher(token.text()).results().anyMatch(name -> isPoint.test(name.group()))) {
                return false;
            }
            words.append(token.is(Kind.WORD) ? " " + token.text() : "");
        }
        return !MISTYPED.matcher(words).matches();
    }

    static Token title(List<Token> line, String text) {
        Token word =
                line.stream().filter(token -> token.is(Kind.WORD)).findFirst().orElse(line.get(0));
        return new Token(Kind.TITLE, word.text(), text.replace("\uFEFF", ""), word.line());
    }

    /** The tags that a title stands for, if it is a position or has fields such as "White: Alice". */
    static List<Token> tags(Token title) {
        Matcher position = POSITION.matcher(title.value());
        if (position.matches()) {
            return List.of(new Token(Kind.TAG, Tags.POSITION, position.group(1), title.line()));
        }
        return FIELD.matcher(title.value())
                .results()
                .map(field -> new Token(Kind.TAG, field.group(1), field.group(2), title.line()))
                .toList();
    }

    /** A title as it is shown, without the empty cells that a spreadsheet leaves after it. */
    static String text(Token title) {
        return Tags.clean(Tags.clean(title.value()).replaceFirst("(?<![,; ])[,; ]++$", ""));
    }

    /** Whether a line begins as "Game 2" does. */
    static boolean headsGame(List<Token> line) {
        return line.size() > 1
                && line.get(0).is(Kind.WORD, "game")
                && line.get(1).isNumber();
    }

    /** Whether a title begins as a numbered move does. */
    static boolean isNumbered(Token title) {
        return MOVE_NUMBER.matcher(Movetext.plain(title.value())).lookingAt();
    }

    /** Whether a title holds what would be a move in a record of numbered points. */
    static boolean hasNumberedPoint(Token title) {
        return NUMBERED_POINT.matcher(Movetext.plain(title.value())).find();
    }
}
