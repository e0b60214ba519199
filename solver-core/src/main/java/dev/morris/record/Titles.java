package dev.morris.record;

import dev.morris.record.Token.Kind;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells a title from a line of moves. Passing over a mistyped move would give every later one to the wrong side. */
final class Titles {
    private static final Pattern COORDINATE = Pattern.compile("(?<![\\p{L}&&[^x]])[a-w]1?\\d(?!\\d)");

    /** Such as "al" or "aa5 bl", or any number of words such as "5a" or an "a5" in Cyrillic. */
    private static final Pattern MISTYPED =
            Pattern.compile("(?: \\w{1,2}\\d?(?:[-x]\\w{1,2}){0,3}){1,2}|(?:[-x ]?+(?:\\p{L}{1,2}\\d|\\d\\p{L}))++");

    private static final Pattern MOVE_NUMBER = Pattern.compile("\\d++[.):](?!\\d)");

    /** A number up to 24, but not one of a date or the 3 of "Round 3". */
    private static final Pattern NUMBERED_POINT =
            Pattern.compile("(?<!(?:game|round|board|table|match|puzzle|lesson|part|week|no|no\\.) #?|[\\w./-])"
                    + "(?:1?\\d|2[0-4])(?=$|[-x ,;!?])");

    /** "White: Alice" or a spreadsheet's "White,Alice", up to the next such field or the line's end. */
    private static final String KEY = "[,;\t\" ]*+(white|black|variant)\"?(?: ?:|[,;\t](?! ))";

    private static final Pattern FIELD =
            Pattern.compile("(?i)\\G" + KEY + "[ \t\"]*+(.{1,200}?)(?=\\b" + KEY + "|[,;\t\" ]*+$)");

    /** How a position begins: with our ranks, Sanmill's rings or Malom's points. */
    private static final Pattern BOARD =
            Pattern.compile("(?<![\\w.*@/])(?:[wb.*@ox]++/){2}[wb.*@ox/]++[ ,;]|(?:(?:-1|0|1)[ ,;]++){24}");

    private static final Pattern POSITION =
            Pattern.compile("[\"',; ]*+(?:(?:position|fen)[\"',; :=]++)?((?:" + BOARD + ")[^\"']*+)[\"']?");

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
        // Before the moves, it is too soon to tell whether "Black: AI" could be one. GameText decides that.
        return worded
                && !Token.any(line, Kind.TAG, Kind.FAULT)
                && line.stream().noneMatch(token -> namesPoint(token.text(), isPoint))
                && !((afterMoves || first.isNumber()) && isMistyped(words(line)));
    }

    static boolean namesPoint(String plain, Predicate<String> isPoint) {
        return COORDINATE.matcher(plain).results().anyMatch(name -> isPoint.test(name.group()));
    }

    static Token title(List<Token> line, String text) {
        String words = Token.any(line, Kind.WORD) ? words(line) : line.get(0).text();
        return new Token(
                Kind.TITLE, words, text.replace("\uFEFF", ""), line.get(0).line());
    }

    private static String words(List<Token> line) {
        return line.stream()
                .filter(token -> token.is(Kind.WORD))
                .map(Token::text)
                .collect(Collectors.joining(" "));
    }

    private static boolean isMistyped(String words) {
        return MISTYPED.matcher(" " + words).matches();
    }

    /** The tags that a title stands for, if it is a position or has fields such as "White: Alice". */
    static List<Token> tags(Token title) {
        String plain = Movetext.plain(text(title).replace("\uFFFD", ""));
        Matcher position = POSITION.matcher(plain);
        if (position.matches()) {
            return List.of(new Token(Kind.TAG, Tags.POSITION, position.group(1), title.line()));
        }
        if (BOARD.matcher(plain).find()) {
            throw new RecordException(
                    title.line(), "a title holds a position; give it a line of its own, or put the title in {braces}");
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

    /** Whether a title looks like mistyped moves, or begins as a numbered move does. */
    static boolean mayBeMoves(Token title) {
        return isMistyped(title.text())
                || MOVE_NUMBER.matcher(Movetext.plain(title.value())).lookingAt();
    }

    /** Whether a title holds what would be a move in a record of numbered points. */
    static boolean hasNumberedPoint(Token title) {
        return NUMBERED_POINT.matcher(Movetext.plain(title.value())).find();
    }
}
