package dev.morris.record;

import dev.morris.record.Token.Kind;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns lines of PGN or of a plain list into tokens, without their comments and side variations. A text is PGN from its
 * first tag pair on. The formats differ in two things: in a list, semicolons may separate moves, and an opening brace
 * inside a comment shows that a closing one was lost.
 */
final class Lexer {
    /** What needs a backslash in a tag's value: one of its own, and every quote that could end the value. */
    static final String ESCAPED = "[\\\\\"\u201C\u201D]";

    private static final Pattern COMMENT_LINE = Pattern.compile("[\\s\uFEFF]*+(?:```|%|//|#(?![^\\s#]))");
    private static final Pattern POSITION_COMMAND = Pattern.compile(
            "(?i)[\\h\uFEFF\"]*+position\\h++(?:startpos\\b|fen\\h((?:(?!\\bmoves\\b).)*+))\\h*+(?:moves\\b)?");
    private static final Pattern NUMBERED = Pattern.compile("[\\s\uFEFF]*+\\d++[.)]");
    private static final Pattern LAST_OF_GAME = Pattern.compile("(?:^|\\*|1-0|0-1|1/2)\\s*+$");

    private static final Pattern TAG_NAME = Pattern.compile("\\[\\s*+([A-Za-z]\\w*+)\\s*+([\"\u201C\u201D\u201E])?");
    private static final Pattern TAG_VALUE =
            Pattern.compile("((?:\\\\.|[^\"\u201C\u201D]|.(?!\\s*+]))*+).\\s*+]", Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(" + ESCAPED + ")");

    private final StringBuilder movetext = new StringBuilder();
    private List<Token> tokens = new ArrayList<>();
    private long line;
    private String previousLine = "";

    private boolean pgn;

    /** Whether a line of this game has begun with a move number. */
    private boolean numbered;

    private Semicolons semicolons = new Semicolons();
    private boolean inComment;
    private long variationDepth;
    private long openedOnLine;
    private boolean asideHasDigit;

    /** Whether the next line is bound to be movetext or a comment, and so is no table's header. */
    boolean isCommitted() {
        return isAside() || (pgn && numbered);
    }

    /** Whether the line begins with a tag or in a comment, and so is no table's row. */
    boolean beginsApart(String text) {
        return isAside()
                || text.startsWith("[")
                || text.startsWith("{")
                || COMMENT_LINE.matcher(text).lookingAt();
    }

    List<Token> tokens(String text, long number) {
        tokens = new ArrayList<>();
        line = number;
        // A comment that is left open must not swallow the games after it.
        if (isAside()
                && opensTag(TAG_NAME.matcher(text))
                && (!inComment || LAST_OF_GAME.matcher(previousLine).find())) {
            tokens.addAll(List.of(unclosed(), new Token(Kind.NEW_GAME, "", line)));
        }
        previousLine = text;
        Matcher command = POSITION_COMMAND.matcher(text);
        if (!isAside() && command.lookingAt()) {
            String position = command.group(1) == null ? Tags.START : command.group(1);
            tokens.add(new Token(Kind.TAG, Tags.POSITION_COMMAND, position, line));
            scan(text, command.end());
        } else if (isAside() || !COMMENT_LINE.matcher(text).lookingAt()) {
            scan(text, 0);
        }
        return tokens;
    }

    /** The fault of a text that ends inside a comment or a variation, which may have swallowed moves. */
    List<Token> finish() {
        return isAside() ? List.of(unclosed()) : List.of();
    }

    private void scan(String text, int from) {
        Matcher tag = TAG_NAME.matcher(text);
        boolean separated = false;
        for (int at = from; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '[' && !isAside() && opensTag(tag.region(at, text.length()))) {
                flush();
                at = readTag(tag, text) - 1;
            } else if (c == ';' && !inComment && !separated && opensComment(text, at)) {
                return;
            } else {
                separated |= c == ';' && !inComment;
                movetext.append(isSkipped(c) ? ' ' : c);
            }
        }
        flush();
    }

    /** Whether the semicolon here opens a comment. If so, the line's tokens are complete. */
    private boolean opensComment(String text, int at) {
        String after = text.substring(at + 1);
        numbered |= NUMBERED.matcher(movetext).lookingAt();
        boolean opens = semicolons.opensComment(text.substring(0, at), after, pgn, numbered);
        if (semicolons.doBoth()) {
            tokens.add(new Token(Kind.FAULT, "semicolons both separate moves and open comments; use {braces}", line));
            semicolons = new Semicolons();
        }
        if (opens) {
            flush();
            if (!tokens.isEmpty() && Semicolons.beginsWithMove(after)) {
                tokens.add(new Token(Kind.COMMENTED_MOVE, "", line));
            }
        }
        return opens;
    }

    private boolean isSkipped(char c) {
        boolean wasAside = isAside();
        if (c == '{' && inComment && !pgn && asideHasDigit) {
            flush();
            tokens.add(unclosed());
        }
        if (c == '{' || inComment) {
            inComment = c != '}';
        } else if (c == '(' || c == '\uFF08') {
            variationDepth++;
        } else if ((c == ')' || c == '\uFF09') && wasAside) {
            variationDepth--;
        }
        if (!wasAside) {
            openedOnLine = line;
            asideHasDigit = false;
        } else if (Character.isDigit(c) && !asideHasDigit) {
            asideHasDigit = true;
            if (!inComment) {
                flush();
                tokens.add(new Token(Kind.VARIATION, "", line));
            }
        }
        return wasAside || isAside();
    }

    private boolean isAside() {
        return inComment || variationDepth > 0;
    }

    private Token unclosed() {
        String what = inComment ? "a comment opens with { and is not closed by }" : "a ( is not closed by )";
        inComment = false;
        variationDepth = 0;
        return new Token(Kind.FAULT, what, openedOnLine);
    }

    private void flush() {
        numbered |= NUMBERED.matcher(movetext).lookingAt();
        Movetext.split(movetext.toString(), line, tokens);
        movetext.setLength(0);
        if (!tokens.isEmpty() && tokens.get(tokens.size() - 1).kind() == Kind.RESULT) {
            beginGame();
        }
    }

    private void beginGame() {
        numbered = false;
        semicolons = new Semicolons();
    }

    /** A tag that sets up the game counts even without its quotes, so that it is refused and not taken for a title. */
    private static boolean opensTag(Matcher name) {
        return name.lookingAt() && (name.group(2) != null || Tags.isSetUp(name.group(1)));
    }

    /** Reads the value that follows a tag's name, and returns where the tag ends. */
    private int readTag(Matcher name, String text) {
        pgn = true;
        beginGame();
        Matcher value = TAG_VALUE.matcher(text).region(name.end(), text.length());
        if (name.group(2) == null || !value.lookingAt()) {
            String lack = name.group(2) == null ? " needs its value in quotes" : " is not closed by \"]";
            tokens.add(new Token(Kind.FAULT, "the tag " + Text.quote(name.group(1)) + lack, line));
            return text.length();
        }
        tokens.add(new Token(
                Kind.TAG, name.group(1), ESCAPE.matcher(value.group(1)).replaceAll("$1"), line));
        return value.end();
    }
}
