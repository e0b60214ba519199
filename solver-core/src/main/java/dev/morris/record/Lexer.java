package dev.morris.record;

import dev.morris.record.Token.Kind;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a record's lines into tokens: it reads the tag pairs and drops the comments and side variations. */
final class Lexer {
    /** What needs a backslash in a tag's value: one of its own, and every quote that could end the value. */
    static final String ESCAPED = "[\\\\\"\u201C\u201D]";

    private static final Pattern COMMENT_LINE = Pattern.compile("\\s*+(?:```|%|//|#(?![^\\s#])|; *+\\p{L}{3}[^;]*+$)");

    /** A semicolon also separates moves, so it opens a comment only before words that could hide no move. */
    private static final Pattern SEMICOLON_COMMENT = Pattern.compile("([^;]*+); *+\\p{L}{3}[^;\\d]*+");

    private static final Pattern TAG_NAME = Pattern.compile("\\[\\s*+([A-Za-z]\\w*+)\\s*+[\"\u201C\u201D\u201E]");
    private static final Pattern TAG_VALUE =
            Pattern.compile("((?:\\\\.|[^\"\u201C\u201D]|.(?!\\s*+]))*+).\\s*+]", Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(" + ESCAPED + ")");

    private boolean inComment;
    private long variationDepth;
    private long openedOnLine;

    /** Whether the next line begins inside a comment or a variation. */
    boolean isAside() {
        return inComment || variationDepth > 0;
    }

    /** Whether the line begins with a tag or in a comment, and so is no row of a spreadsheet. */
    boolean beginsApart(String text) {
        return isAside()
                || text.startsWith("[")
                || text.startsWith("{")
                || COMMENT_LINE.matcher(text).lookingAt();
    }

    List<Token> tokens(String text, long line) {
        List<Token> tokens = new ArrayList<>();
        if (!isAside() && COMMENT_LINE.matcher(text).lookingAt()) {
            return tokens;
        }
        StringBuilder movetext = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            Matcher tag = c == '[' && !isAside() ? TAG_NAME.matcher(text).region(at, text.length()) : null;
            if (tag != null && tag.lookingAt()) {
                flush(movetext, line, tokens);
                at = readTag(tag, text, line, tokens) - 1;
            } else {
                movetext.append(isSkipped(c, line) ? ' ' : c);
            }
        }
        flush(movetext, line, tokens);
        return tokens;
    }

    /** Refuses input that ends inside a comment or a variation, which may have swallowed moves. */
    void finish() {
        if (isAside()) {
            throw unclosed();
        }
    }

    private boolean isSkipped(char c, long line) {
        boolean wasAside = isAside();
        if (c == '{' && inComment) {
            throw unclosed();
        } else if (c == '{' || inComment) {
            inComment = c != '}';
        } else if (c == '(') {
            variationDepth++;
        } else if (c == ')' && wasAside) {
            variationDepth--;
        }
        if (!wasAside) {
            openedOnLine = line;
        }
        return wasAside || isAside();
    }

    private RecordException unclosed() {
        String what = inComment ? "a comment opens with { and is not closed by }" : "a ( is not closed by )";
        return new RecordException(openedOnLine, what);
    }

    private static void flush(StringBuilder movetext, long line, List<Token> tokens) {
        Matcher commented = SEMICOLON_COMMENT.matcher(movetext);
        Movetext.split(commented.matches() ? commented.group(1) : movetext.toString(), line, tokens);
        movetext.setLength(0);
    }

    /** Reads the value that follows a tag's name, and returns where the tag ends. */
    private static int readTag(Matcher name, String text, long line, List<Token> tokens) {
        Matcher value = TAG_VALUE.matcher(text).region(name.end(), text.length());
        if (!value.lookingAt()) {
            throw new RecordException(line, "the tag " + Text.quote(name.group(1)) + " is not closed by \"]");
        }
        tokens.add(new Token(
                Kind.TAG, name.group(1), ESCAPE.matcher(value.group(1)).replaceAll("$1"), line));
        return value.end();
    }
}
