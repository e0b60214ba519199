package dev.morris.record;

import dev.morris.record.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells, within one game, whether a line's first semicolon opens a comment or separates moves. It cannot do both. */
final class Semicolons {
    /** Words, other than those that movetext has. */
    private static final Pattern PROSE = Pattern.compile(
            "(?i) *+(?!(?:(?:white|black):? ++)?(?:pass\\b|[a-z]\\d|resign\\w*+\\W*+$))\\p{L}{3}[^;]*+");

    private static final Pattern BEGINS_WITH_MOVE = Pattern.compile("(?i) *+(?:\\p{L}++ )?[a-w]\\d");
    private static final Pattern ENDS_WITH_MOVE = Pattern.compile("(?i)[a-w]\\d\\d?[!? ]*+$");

    private boolean separate;
    private boolean comment;

    static boolean beginsWithMove(String text) {
        return BEGINS_WITH_MOVE.matcher(text).lookingAt();
    }

    /** Judges the semicolon between two parts of a line, in a game whose moves are numbered or not. */
    boolean opensComment(String before, String after, boolean pgn, boolean numbered) {
        boolean leads = before.isBlank();
        boolean spaced = leads || Character.isWhitespace(before.charAt(before.length() - 1));
        boolean opens;
        if (pgn && (numbered || spaced)) {
            opens = true;
        } else if (leads) {
            opens = !after.contains(";");
        } else if (numbered) {
            opens = PROSE.matcher(after).matches() || (spaced && isNoMovetext(after));
        } else {
            // Without move numbers, nothing would notice a move that the comment hid.
            opens = PROSE.matcher(after).matches() && after.chars().noneMatch(Character::isDigit);
        }
        separate |= !opens && beginsWithMove(after);
        comment |= opens && (ENDS_WITH_MOVE.matcher(before).find() || (!pgn && beginsWithMove(after)));
        return opens;
    }

    boolean doBoth() {
        return separate && comment;
    }

    private static boolean isNoMovetext(String text) {
        List<Token> tokens = new ArrayList<>();
        Movetext.split(text.split("[{(]", 2)[0], 0, tokens);
        return tokens.stream().anyMatch(token -> token.kind() == Kind.WORD)
                && tokens.get(0).kind() != Kind.MOVE_NUMBER;
    }
}
