package dev.morris.record;

import dev.morris.record.Token.Kind;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the lines of PGN or of a plain list: takes out tag pairs, comments and variations, and gives the rest to {@link
 * Movetext}. A text is PGN from its first tag pair on. Only in a list may semicolons separate numbered moves, and only
 * in PGN may a comment hold an opening brace.
 */
final class Lexer {
    /** What needs a backslash in a tag's value: one of its own, and every quote that could end the value. */
    static final String ESCAPED = "[\\\\\"\u201C\u201D]";

    private static final Pattern TAG_NAME = Pattern.compile("\\[\\s*+([A-Za-z]\\w*+)\\s*+([\"\u201C\u201D\u201E])?");
    private static final Pattern TAG_VALUE = Pattern.compile("(?s)((?:\\\\.|[^\"\u201C\u201D]|.(?!\\s*+]))*+).\\s*+]");
    private static final Pattern COMMENT_LINE = Pattern.compile("[\\s\uFEFF]*+(?:```|%|//|#(?![^\\s#])|;[^;]*+$)");
    private static final Pattern POSITION_COMMAND = Pattern.compile(
            "(?i)[\\h\uFEFF\"]*+position\\h++(?:startpos\\b|fen\\h((?:(?!\\bmoves\\b).)*+))\\h*+(?:moves\\b)?");
    private static final Pattern NO_WHITE_CELL = Pattern.compile("^(\\d++)([,;])[ -]*+\\2(?= *+\\w)"); // 2,,c4
    private static final Pattern END_OF_GAME = Pattern.compile("(?:^|\\*|1-0|0-1|1/2)\\s*+$");

    private final StringBuilder movetext = new StringBuilder();
    private List<Token> tokens = new ArrayList<>();
    private long line;
    private String previousLine = "";

    private boolean pgn;
    private boolean inComment;
    private long variationDepth;
    private long openedOnLine;

    // What this game has shown so far.
    private boolean numbered;
    private boolean semicolonsSeparate;
    private boolean semicolonsComment;

    /** Whether the next line can only go on with this game, and so is no table's header. */
    boolean isInGame() {
        return isOpen() || (pgn && numbered);
    }

    /** Whether the line begins with a tag or in a comment, and so is no table's row. */
    boolean claims(String text) {
        boolean comment = !text.startsWith(";") && COMMENT_LINE.matcher(text).lookingAt();
        return isOpen() || comment || text.startsWith("[") || text.startsWith("{");
    }

    List<Token> tokens(String text, long number) {
        // A comment that is left open must not swallow the games after it.
        boolean nextGame = opensTag(TAG_NAME.matcher(text))
                && (!inComment || END_OF_GAME.matcher(previousLine).find());
        tokens = new ArrayList<>(nextGame ? close() : List.of());
        line = number;
        previousLine = text;
        Matcher command = POSITION_COMMAND.matcher(text);
        if (!isOpen() && command.lookingAt()) {
            tokens.add(
                    new Token(Kind.TAG, Tags.POSITION, command.group(1) == null ? Tags.START : command.group(1), line));
            scan(text.substring(command.end()));
        } else if (isOpen() || !COMMENT_LINE.matcher(text).lookingAt()) {
            scan(NO_WHITE_CELL.matcher(text).replaceFirst("$1 black "));
        }
        return tokens;
    }

    /** Ends an open comment or variation with a fault, since it may have swallowed moves. */
    List<Token> close() {
        String cause = inComment ? "a comment opens with { and is not closed by }" : "a ( is not closed by )";
        List<Token> fault = isOpen() ? List.of(Token.fault(cause, openedOnLine)) : List.of();
        inComment = false;
        variationDepth = 0;
        return fault;
    }

    private boolean isOpen() {
        return inComment || variationDepth > 0;
    }

    private void scan(String text) {
        Matcher tag = TAG_NAME.matcher(text);
        boolean semicolonSeen = false;
        boolean variationHasDigit = false;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            openedOnLine = isOpen() ? openedOnLine : line;
            if (c == '{' && inComment && !pgn) {
                tokens.addAll(close());
            } else if (c == '{' || inComment) {
                flush();
                inComment = c != '}';
            } else if (c == '(' || c == '\uFF08' || (isOpen() && (c == ')' || c == '\uFF09'))) {
                flush();
                variationDepth += c == '(' || c == '\uFF08' ? 1 : -1;
            } else if (c == ';' && !semicolonSeen && (pgn || !isOpen())) {
                flush();
                semicolonSeen = true;
                if (opensComment(text.substring(at + 1), at == 0 || Character.isWhitespace(text.charAt(at - 1)))) {
                    break;
                }
            } else if (isOpen()) {
                variationHasDigit |= Character.isDigit(c);
            } else if (c == '[' && opensTag(tag.region(at, text.length()))) {
                flush();
                at = readTag(tag, text) - 1;
            } else {
                movetext.append(c);
            }
        }
        flush();
        if (variationHasDigit) {
            tokens.add(new Token(Kind.VARIATION, "", line));
        }
    }

    /** Whether a line's first semicolon opens a comment, or else separates moves. One game cannot use it for both. */
    private boolean opensComment(String rest, boolean afterSpace) {
        List<Token> after = Movetext.tokens(rest.split("[{(]", 2)[0], line);
        boolean startsWithWord = !after.isEmpty()
                && after.get(0).is(Kind.WORD)
                && after.get(0).text().length() > 2;
        boolean hasWords = Token.any(after, Kind.WORD) && !after.get(0).is(Kind.MOVE_NUMBER);
        // Without move numbers, nothing would notice a move that a comment hid.
        boolean prose = numbered
                ? startsWithWord || (hasWords && afterSpace)
                : startsWithWord && rest.chars().noneMatch(Character::isDigit);
        boolean opens = prose || (pgn && (numbered || afterSpace || Token.any(tokens, Kind.RESULT)));
        boolean wasConsistent = !(semicolonsSeparate && semicolonsComment);
        semicolonsSeparate |= !opens && Token.any(after, Kind.MOVE);
        semicolonsComment |= opens && Token.any(tokens, Kind.MOVE);
        if (wasConsistent && semicolonsSeparate && semicolonsComment) {
            tokens.add(Token.fault("semicolons both separate moves and open comments; use {braces}", line));
        } else if (opens && Token.any(tokens, Kind.MOVE) && Token.any(after, Kind.MOVE)) {
            tokens.add(new Token(Kind.COMMENTED_MOVE, "", line));
        }
        return opens;
    }

    private void flush() {
        if (!movetext.isEmpty()) {
            Movetext.tokens(movetext.toString(), line).forEach(this::add);
            movetext.setLength(0);
        }
    }

    private void add(Token token) {
        tokens.add(token);
        numbered |= token.is(Kind.MOVE_NUMBER) && !tokens.get(0).is(Kind.WORD); // The 2 of "Game 2:" numbers no move.
        if (token.is(Kind.TAG, Kind.RESULT)) {
            numbered = semicolonsSeparate = semicolonsComment = false;
        }
    }

    /** A tag that sets up the game counts even without its quotes, so that it is refused and not taken for a title. */
    private static boolean opensTag(Matcher name) {
        return name.lookingAt() && (name.group(2) != null || Tags.isSetUp(name.group(1)));
    }

    /** Reads the value that follows a tag's name, and returns where the tag ends. */
    private int readTag(Matcher name, String text) {
        pgn = true;
        Matcher value = TAG_VALUE.matcher(text).region(name.end(), text.length());
        if (name.group(2) == null || !value.lookingAt()) {
            String lack = name.group(2) == null ? " needs its value in quotes" : " is not closed by \"]";
            add(Token.fault("the tag " + Text.quote(name.group(1)) + lack, line));
            return text.length();
        }
        add(new Token(Kind.TAG, name.group(1), value.group(1).replaceAll("\\\\(" + ESCAPED + ")", "$1"), line));
        return value.end();
    }
}
