package dev.morris.record;

import dev.morris.record.Token.Kind;
import dev.morris.rules.Position;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gathers one game's tokens, and knows where the next game begins. Nothing is judged until the game is whole, so that a
 * bad game ends where a good one would.
 */
final class GameParser {
    /** Five for each ply of the longest game. */
    private static final int MOST_TOKENS = 500_000;

    private final Tags tags = new Tags();
    private final List<Token> movetext = new ArrayList<>();
    private long firstLine;
    private int tokensRead;
    private int moves;
    private int bareNumbers;
    private boolean spoilt;
    private boolean concluded;

    private @Nullable Token firstOfMoves;
    private @Nullable Token firstPoints;
    private @Nullable Token firstTitleWord;

    /** What a title holds that could be a move in a record of numbered points. */
    private @Nullable Token doubtfulNumber;

    boolean hasMoves() {
        return moves + bareNumbers > 0;
    }

    boolean isEndless() {
        return tokensRead > MOST_TOKENS;
    }

    /** Whether the game has had its result, and no move since. */
    boolean isConcluded() {
        return concluded;
    }

    /** Whether the token belongs to the next game. */
    boolean endsBefore(Token token) {
        return switch (token.kind()) {
            case TAG -> hasMoves() || concluded || tags.areRestartedBy(token);
            case NEW_GAME -> hasMoves() || concluded || spoilt;
            case MOVE_NUMBER, WORD -> concluded;
            default -> false;
        };
    }

    /** Whether the line numbers the first move of another game. */
    boolean endsBefore(Line line) {
        boolean numbered = firstOfMoves != null
                && firstOfMoves.isNumber()
                && !firstOfMoves.text().equals("0");
        int plies = hasNumberedPoints() ? moves + bareNumbers : moves;
        return numbered && restartsNumbers(line) && plies >= (line.followsBlank() ? 1 : 2);
    }

    boolean restartsNumbers(Line line) {
        return line.numbersFirstMove() && (line.first().kind() == Kind.MOVE_NUMBER || !hasNumberedPoints());
    }

    void addTitle(Line title) {
        doubtfulNumber =
                doubtfulNumber != null ? doubtfulNumber : title.numberedMove().orElse(null);
        title.tokens().stream().filter(token -> token.kind() == Kind.TAG).forEach(this::add);
        title.tokens().stream()
                .filter(token -> token.kind() == Kind.WORD || token.kind() == Kind.ENDING)
                .findFirst()
                .ifPresent(word -> {
                    firstTitleWord = firstTitleWord != null ? firstTitleWord : word;
                    tags.putTitle(title.text(), word.line());
                });
    }

    void add(Token token) {
        Kind kind = token.kind();
        firstLine = firstLine == 0 ? token.line() : firstLine;
        if (++tokensRead > MOST_TOKENS) {
            keep(new Token(Kind.FAULT, "the game has more than 500,000 moves, numbers and tags", token.line()));
        } else if (kind == Kind.TAG) {
            if (!tags.put(token)) {
                keep(new Token(Kind.FAULT, "a game has at most " + Tags.MOST_TAGS + " tags", token.line()));
            }
        } else if (kind != Kind.NEW_GAME) {
            keep(token);
            moves += kind == Kind.MOVE || kind == Kind.CAPTURE || kind == Kind.WORD ? 1 : 0;
            bareNumbers += kind == Kind.BARE_NUMBER ? 1 : 0;
            concluded = kind == Kind.RESULT || (concluded && !token.isMoveLike());
            firstOfMoves = firstOfMoves == null && (token.isNumber() || token.isMoveLike()) ? token : firstOfMoves;
            firstPoints = firstPoints == null && token.namesPoints() ? token : firstPoints;
        }
    }

    /**
     * The game, or empty if nothing of one was read.
     *
     * @param given the caller's start, or null if the record must name its variant
     * @param halfMoves whether the game may stop between a mill and its capture
     */
    Optional<GameRecord> finish(@Nullable Position given, boolean halfMoves) {
        if (movetext.isEmpty() && firstTitleWord == null && tags.isEmpty()) {
            return Optional.empty();
        }
        Playback playback = new Playback(tags.start(given, Math.max(firstLine, 1)), hasNumberedPoints());
        if (!hasMoves() && !spoilt) {
            refuseSeemingMoves(playback);
        }
        boolean numbered = firstOfMoves != null && firstOfMoves.kind() == Kind.MOVE_NUMBER;
        if (hasNumberedPoints() && doubtfulNumber != null && !numbered) {
            String cause = " could be a move or part of a title; put a title in {braces}";
            throw playback.refuse(doubtfulNumber, Text.quote(doubtfulNumber.text()) + cause);
        }
        dropBlankRows();
        movetext.forEach(playback::add);
        return Optional.of(playback.finish(tags.others(), halfMoves));
    }

    /** What follows a stray word or a fault is never played, so it takes no memory. */
    private void keep(Token token) {
        if (!spoilt) {
            movetext.add(token);
        }
        spoilt |= token.kind() == Kind.WORD || token.kind() == Kind.FAULT;
    }

    private boolean hasNumberedPoints() {
        return firstPoints != null ? firstPoints.isNumeric() : bareNumbers > (spoilt ? 1 : 0);
    }

    private void refuseSeemingMoves(Playback playback) {
        if (firstTitleWord != null) {
            throw playback.refuse(
                    firstTitleWord, Text.quote(firstTitleWord.text()) + " is not a move, and none follows");
        }
        for (Token token : movetext) {
            // Some programs write "1. *" for a game without moves.
            boolean number = token.isNumber() && !(concluded && token.text().equals("1"));
            if (number || token.kind() == Kind.VARIATION) {
                throw playback.refuse(
                        token, "there is no move in a known notation; a move is written as in a1 or a1-a4");
            }
        }
    }

    /** A score sheet's unused rows have only their numbers. */
    private void dropBlankRows() {
        for (int last = movetext.size() - 1; last > 0 && firstOfMoves != null && firstOfMoves.isNumber(); last--) {
            Token token = movetext.get(last);
            boolean number = hasNumberedPoints() ? token.kind() == Kind.MOVE_NUMBER : token.isNumber();
            if (number && token.line() != movetext.get(last - 1).line()) {
                movetext.remove(last);
            } else if (token.kind() != Kind.RESULT) {
                return;
            }
        }
    }
}
