package dev.morris.record;

import dev.morris.record.Token.Kind;
import dev.morris.rules.Board;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a title from a line of moves, so that no move is passed over as part of one. */
final class Titles {
    private static final Pattern COORDINATE = Pattern.compile("(?<![\\p{L}&&[^x]])[a-z]\\d(?!\\d)");
    private static final Pattern NEAR_MISS = Pattern.compile("\\p{L}{1,2}\\d|\\d\\p{L}");
    private static final Set<String> NUMBERED_THINGS =
            Set.of("game", "round", "board", "table", "match", "puzzle", "lesson", "part", "week", "no", "no.");

    private Titles() {}

    /** Whether the line has words, or only the names of the sides, and no coordinate of the board. */
    static boolean isTitle(List<Token> line, Board board) {
        boolean worded = line.stream().anyMatch(token -> token.kind() == Kind.WORD)
                || (line.size() > 1 && line.stream().allMatch(token -> token.kind() == Kind.SIDE));
        return worded
                && !isMistypedMoves(line)
                && line.stream().noneMatch(token -> token.kind() != Kind.TAG && namesPoint(token.text(), board));
    }

    /** Such as "1. aa5" or "5a". Passing over it would give every later move to the wrong side. */
    private static boolean isMistypedMoves(List<Token> line) {
        return line.stream()
                .allMatch(token -> token.kind() == Kind.MOVE_NUMBER
                        || (token.kind() == Kind.WORD
                                && NEAR_MISS.matcher(token.text()).matches()));
    }

    static boolean namesPoint(String text, Board board) {
        return COORDINATE
                .matcher(text)
                .results()
                .anyMatch(name -> board.point(name.group()).isPresent());
    }

    /** What in a title would be a move if the record's points were numbered. The 3 of "Round 3" would not. */
    static Optional<Token> numberedMove(List<Token> title, Board board) {
        String previous = "";
        for (Token token : title) {
            boolean label = NUMBERED_THINGS.contains(previous);
            if (token.isMoveLike() && token.isNumeric() && !label && !isBeyond(token, board)) {
                return Optional.of(token);
            }
            previous = token.text();
        }
        return Optional.empty();
    }

    private static boolean isBeyond(Token token, Board board) {
        return token.kind() == Kind.BARE_NUMBER && Integer.parseInt(token.text()) > board.size();
    }
}
