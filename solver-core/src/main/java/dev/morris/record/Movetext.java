package dev.morris.record;

import dev.morris.record.Token.Kind;
import dev.morris.text.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits the text between tags and comments into moves, numbers, results and words. */
final class Movetext {
    private static final String SEPARATORS = " ,;|\"'`\u201C\u201D\u2018\u2019\\x1A";
    private static final String END = "(?![^" + SEPARATORS + ".!?+#$])";
    private static final String COORDINATE = "[a-wyz]\\d{1,3}+";
    private static final String NUMBER = "\\d{1,9}+";
    private static final String CAPTURE = "x *+(?:" + COORDINATE + "|" + NUMBER + ")";
    private static final String MOVE_END = "(?=(?:" + CAPTURE + "){0,2}+" + END + ")";
    private static final String DASH = " *+(?:-{1,2}+>?+|\u2192) *+";
    private static final String HALF = "(?:1[/\u2044]2|0[.,]5)";

    /** The first rule that matches wins. A rule with no kind matches what carries no meaning. */
    private static final List<Rule> RULES = List.of(
            // In "2,,c4", White's cell is empty.
            rule(Kind.SIDE, "([,;])(?<=^\\d{1,9}.)[ -]*+\\1(?= *+\\w)", text -> "black"),
            ignored("[" + SEPARATORS + "]++"),
            rule(Kind.MOVE, COORDINATE + "(?:(?:" + DASH + ")?+" + COORDINATE + ")?+" + MOVE_END, Movetext::joined),
            rule(Kind.MOVE, "pass" + END, text -> text),
            rule(Kind.CAPTURE, CAPTURE + MOVE_END, text -> joined(text.substring(1))),
            rule(Kind.WORD, "\\d{4}[-./]\\d\\d?[-./]\\d\\d?|\\d\\d?[-./]\\d\\d?[-./]\\d{4}", text -> text),
            rule(Kind.RESULT, "(?:1 *+- *+0|1:0)" + END, text -> Tags.WHITE_WINS),
            rule(Kind.RESULT, "(?:0 *+- *+1|0:1)" + END, text -> Tags.BLACK_WINS),
            rule(Kind.RESULT, HALF + " *+[-:] *+" + HALF + END, text -> Tags.DRAWN),
            rule(Kind.RESULT, "\\*" + END, text -> text),
            rule(Kind.MOVE, NUMBER + DASH + NUMBER + MOVE_END, Movetext::joined),
            rule(
                    Kind.MOVE_NUMBER,
                    NUMBER + "(?:[):]|\\.(?!\\.)|(?=\\.\\.| \\.\\.\\.))",
                    text -> text.replaceAll("\\D", "")),
            rule(Kind.BARE_NUMBER, NUMBER + MOVE_END, text -> text),
            rule(Kind.SIDE, "\\.{2,}+", text -> "black"),
            rule(Kind.SIDE, "(?:white|black)(?::|" + END + ")", text -> text.replace(":", "")),
            rule(Kind.ENDING, "(?:resign(?:s|ed)?|wins?|won|drawn?)" + END, text -> text),
            ignored("[.!?+#]++|\\$\\d++|[-=_]++" + END),
            rule(Kind.WORD, "[^" + SEPARATORS + "]++", text -> text));

    private static final Pattern DASHES = Pattern.compile("[->\u2192]++");

    private record Rule(@Nullable Kind kind, Pattern pattern, UnaryOperator<String> tidy) {}

    private Movetext() {}

    /** Text in lower case, without full-width forms, typographic dashes or invisible marks. */
    static String plain(String text) {
        return Text.plain(Normalizer.normalize(text, Normalizer.Form.NFKC));
    }

    static void split(String typed, long line, List<Token> tokens) {
        String text = plain(typed);
        Matcher matcher =
                RULES.get(0).pattern.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
        for (int at = 0; at < text.length(); at = matcher.end()) {
            for (Rule rule : RULES) {
                if (matcher.usePattern(rule.pattern).region(at, text.length()).lookingAt()) {
                    if (rule.kind != null) {
                        tokens.add(new Token(rule.kind, rule.tidy.apply(matcher.group()), line));
                    }
                    break;
                }
            }
        }
    }

    private static String joined(String move) {
        return DASHES.matcher(move.replace(" ", "")).replaceAll("-");
    }

    private static Rule rule(Kind kind, String pattern, UnaryOperator<String> tidy) {
        return new Rule(kind, Pattern.compile(pattern), tidy);
    }

    private static Rule ignored(String pattern) {
        return new Rule(null, Pattern.compile(pattern), text -> text);
    }
}
