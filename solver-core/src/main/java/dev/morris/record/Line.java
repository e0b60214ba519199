package dev.morris.record;

import dev.morris.record.Token.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A line of a list or a row of a table, with the tests that tell a title from moves.
 *
 * @param tokens at least one
 */
record Line(String text, List<Token> tokens, boolean isRow, boolean followsBlank) {
    private static final int MOST_POINTS = 24;
    private static final Pattern COORDINATE = Pattern.compile("(?<![\\p{L}&&[^x]])[a-w]1?\\d(?!\\d)");
    private static final Pattern NEAR_MISS = Pattern.compile("\\w{1,2}\\d?(?:[-x]\\w{1,2}){0,3}");
    private static final Pattern GAME_HEADING = Pattern.compile("(?i)\\W*+game\\W++\\d");
    private static final Set<String> NUMBERED_THINGS =
            Set.of("game", "round", "board", "table", "match", "puzzle", "lesson", "part", "week", "no", "no.");

    /** What a line is, if the lines after it agree. */
    enum Role {
        TITLE,
        /** A title only if a game plainly begins after it. Passing over a mistyped move would swap the sides. */
        DOUBTFUL_TITLE,
        MOVES
    }

    Role role(boolean afterMoves, Predicate<String> isPoint) {
        boolean worded = has(Kind.WORD)
                || (!afterMoves && has(Kind.ENDING))
                || (!afterMoves && tokens.size() > 1 && tokens.stream().allMatch(token -> token.kind() == Kind.SIDE))
                || (!afterMoves && tokens.size() == 1 && isBeyondEveryBoard(first()));
        if (!worded || has(Kind.FAULT) || tokens.stream().anyMatch(token -> namesPoint(token, isPoint))) {
            return Role.MOVES;
        }
        List<Boolean> doubts = List.of(
                first().kind() == Kind.MOVE_NUMBER || (afterMoves && first().isNumber()),
                isMistypedMoves(),
                isRow || (afterMoves && !GAME_HEADING.matcher(text).lookingAt()),
                afterMoves && (has(Kind.RESULT) || has(Kind.ENDING) || has(Kind.MOVE)));
        long count = doubts.stream().filter(doubt -> doubt).count();
        return count == 0 ? Role.TITLE : count == 1 ? Role.DOUBTFUL_TITLE : Role.MOVES;
    }

    Token first() {
        return tokens.get(0);
    }

    /** Whether the line begins with the number 1, and not as in "1... b4". */
    boolean numbersFirstMove() {
        boolean black = tokens.size() > 1
                && tokens.get(1).kind() == Kind.SIDE
                && tokens.get(1).text().equals("black");
        return first().isNumber() && first().text().equals("1") && !black;
    }

    /** What in a title would be a move if the record's points were numbered. The 3 of "Round 3" would not. */
    Optional<Token> numberedMove() {
        String previous = "";
        for (Token token : tokens) {
            if (token.isMoveLike()
                    && token.isNumeric()
                    && !NUMBERED_THINGS.contains(previous)
                    && !isBeyondEveryBoard(token)) {
                return Optional.of(token);
            }
            previous = token.text();
        }
        return Optional.empty();
    }

    /** Such as "al", "5a" or "aa5 bl". */
    private boolean isMistypedMoves() {
        List<Token> words =
                tokens.stream().filter(token -> token.kind() == Kind.WORD).toList();
        return (words.size() == 1 || words.size() == 2)
                && words.stream()
                        .allMatch(word -> NEAR_MISS.matcher(word.text()).matches());
    }

    private boolean has(Kind kind) {
        return tokens.stream().anyMatch(token -> token.kind() == kind);
    }

    private static boolean namesPoint(Token token, Predicate<String> isPoint) {
        return token.kind() != Kind.TAG
                && COORDINATE.matcher(token.text()).results().anyMatch(name -> isPoint.test(name.group()));
    }

    private static boolean isBeyondEveryBoard(Token token) {
        return token.kind() == Kind.BARE_NUMBER && Integer.parseInt(token.text()) > MOST_POINTS;
    }
}
