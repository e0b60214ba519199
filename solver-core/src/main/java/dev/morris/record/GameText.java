package dev.morris.record;

import dev.morris.record.Token.Kind;
import dev.morris.rules.Position;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of one game, and the rules for where the next game begins. Nothing is judged until the game is whole, so
 * that a bad game ends where a good one would.
 */
final class GameText {
    /** Five for each ply of the longest game. */
    private static final int MOST_TOKENS = 500_000;

    /** These hold a whole line's text, so they have a limit of their own. */
    private static final int MOST_TAGS_AND_TITLES = 300;

    /** The tags and titles before the moves. */
    private final List<Token> head = new ArrayList<>();

    private final List<Token> movetext = new ArrayList<>();
    private int tagsAndTitles;
    private int moves;
    private int bareNumbers;
    private boolean concluded;

    /** The first number, move or stray word. */
    private @Nullable Token first;

    /** The first move that shows how points are named. */
    private @Nullable Token firstPoints;

    void add(Token token) {
        if (movetext.size() == MOST_TOKENS) {
            movetext.add(Token.fault("the game has more than 500,000 moves and numbers", token.line()));
        } else if (token.is(Kind.TAG, Kind.TITLE) && ++tagsAndTitles > MOST_TAGS_AND_TITLES) {
            movetext.add(Token.fault("the game has more than 300 tags and lines of title", token.line()));
        } else if (token.is(Kind.TAG, Kind.TITLE) && !hasBegun()) {
            head.add(token);
        } else if (!token.is(Kind.NEW_GAME)) {
            movetext.add(token);
            moves += token.is(Kind.MOVE, Kind.WORD) ? 1 : 0;
            bareNumbers += token.is(Kind.BARE_NUMBER) ? 1 : 0;
            concluded = token.is(Kind.RESULT) || (concluded && !token.isMoveLike());
            first = first == null && (token.isMoveLike() || token.is(Kind.MOVE_NUMBER, Kind.WORD)) ? token : first;
            firstPoints = firstPoints == null && token.namesPoints() ? token : firstPoints;
        }
    }

    boolean hasBegun() {
        return first != null;
    }

    boolean isEndless() {
        return movetext.size() > MOST_TOKENS;
    }

    /** Whether the game has had its result, and no move since. */
    boolean isConcluded() {
        return concluded;
    }

    /** Whether the token belongs to the next game. */
    boolean endsBefore(Token token) {
        return switch (token.kind()) {
            case TAG -> hasBegun() || concluded || repeatsAfterGap(token);
            case NEW_GAME -> hasBegun() || concluded || endsWith(Kind.FAULT);
            case MOVE_NUMBER -> concluded;
            default -> false;
        };
    }

    /** A game that has only tags ends where one of them comes again after a blank line. */
    private boolean repeatsAfterGap(Token tag) {
        return head.stream().anyMatch(earlier -> earlier.is(Kind.TAG, tag.text()))
                && tag.line() > head.get(head.size() - 1).line() + 1;
    }

    /** Whether the line numbers the first move of another game, and not Black's answer, as "1... b4" does. */
    boolean isRenumberedBy(List<Token> line, boolean followsBlank) {
        boolean black = line.size() > 1 && line.get(1).is(Kind.SIDE, "black");
        if (black || !isMoveNumber(line.get(0)) || !line.get(0).text().equals("1")) {
            return false;
        }
        boolean numbered = first != null && first.isNumber() && !first.text().equals("0");
        int plies = hasNumberedPoints() ? moves + bareNumbers : moves;
        return endsWith(Kind.TITLE) || (numbered && plies >= (followsBlank ? 1 : 2));
    }

    /** Titles after the moves are those of the next game, if one follows. If none does, they are stray words. */
    void giveBackLastTitles(Deque<Token> ahead) {
        while (endsWith(Kind.TITLE)) {
            ahead.push(movetext.remove(movetext.size() - 1));
        }
    }

    /**
     * The game, or empty if nothing of one was read.
     *
     * @param given the caller's start, or null if the record must name its variant
     * @param halfMoves whether the game may stop between a mill and its capture
     */
    Optional<GameRecord> play(@Nullable Position given, boolean halfMoves) {
        if (head.isEmpty() && movetext.isEmpty()) {
            return Optional.empty();
        }
        Tags tags = new Tags(head);
        long line = (movetext.isEmpty() ? head : movetext).get(0).line();
        Playback playback = new Playback(tags.start(given, line), hasNumberedPoints(), tags.others());
        refuseHiddenMoves(playback);
        dropUnusedNumbers();
        movetext.forEach(playback::add);
        return Optional.of(playback.finish(halfMoves));
    }

    /** Refuses text that may be moves and would be passed over. */
    private void refuseHiddenMoves(Playback playback) {
        boolean empty = !Token.any(movetext, Kind.MOVE, Kind.CAPTURE, Kind.BARE_NUMBER, Kind.WORD, Kind.FAULT);
        // Where the moves are numbered from the first, that accounts for whatever a title held.
        boolean numbered = first != null && isMoveNumber(first) && Integer.parseInt(first.text()) <= 1;
        for (Token title : head.stream().filter(token -> token.is(Kind.TITLE)).toList()) {
            if (empty || (!numbered && Titles.mayBeMoves(title))) {
                String rest = empty ? ", and none follows" : "; put a title in {braces}";
                throw playback.refuse(title, Text.quote(title.text()) + " is not a move" + rest);
            }
            if (!numbered && hasNumberedPoints() && Titles.hasNumberedPoint(title)) {
                String cause = " could be a move or part of a title; put a title in {braces}";
                throw playback.refuse(title, "a number in " + Text.quote(title.value()) + cause);
            }
        }
        for (Token token : empty ? movetext : List.<Token>of()) {
            // Some programs write "1. *" for a game without moves.
            if (token.is(Kind.VARIATION)
                    || (token.isNumber() && !(concluded && token.text().equals("1")))) {
                throw playback.refuse(token, "there is no move in a known notation; write one as a1 or a1-a4");
            }
        }
    }

    /** A score sheet's last rows may have only their numbers. */
    private void dropUnusedNumbers() {
        for (int last = movetext.size() - 1; last > 0 && first != null && first.isNumber(); last--) {
            Token token = movetext.get(last);
            if (isMoveNumber(token) && token.line() != movetext.get(last - 1).line()) {
                movetext.remove(last);
            } else if (!token.is(Kind.RESULT)) {
                return;
            }
        }
    }

    private boolean hasNumberedPoints() {
        return firstPoints != null ? !firstPoints.hasCoordinates() : bareNumbers > 0;
    }

    private boolean isMoveNumber(Token token) {
        return token.is(Kind.MOVE_NUMBER) || (token.is(Kind.BARE_NUMBER) && !hasNumberedPoints());
    }

    private boolean endsWith(Kind kind) {
        return !movetext.isEmpty() && movetext.get(movetext.size() - 1).is(kind);
    }
}
