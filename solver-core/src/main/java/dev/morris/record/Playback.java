package dev.morris.record;

import dev.morris.InvalidInputException;
import dev.morris.record.Token.Kind;
import dev.morris.rules.Board;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plays one game's movetext on the board, and refuses what is illegal with its line and its move's number. */
final class Playback {
    private static final int LONGEST_GAME = 100_000;
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    private final Position start;
    private final boolean numberedPoints;
    private final Numbering numbering;
    private final List<Move> moves = new ArrayList<>();
    private final Map<String, String> outcome = new LinkedHashMap<>();
    private Position position;
    private int captures;

    /** The last move read, with the captures read so far. It waits here because another may yet follow. */
    private @Nullable Token unplayed;

    /** The latest move, if no move number accounts for it yet. */
    private @Nullable Token unnumbered;

    private @Nullable Side announced;
    private @Nullable Token ending;

    Playback(Position start, boolean numberedPoints) {
        this.start = start;
        this.position = start;
        this.numberedPoints = numberedPoints;
        this.numbering = new Numbering(start);
    }

    void add(Token token) {
        if (token.namesPoints() && token.isNumeric() != numberedPoints) {
            String typed = Text.quote((token.kind() == Kind.CAPTURE ? "x" : "") + token.text());
            throw refuse(token, typed + " mixes coordinates and numbered points; use one or the other throughout");
        }
        if (token.isMoveLike() && ending != null) {
            String cause = "a move follows the result " + ending.text() + "; begin a game on a new line, with move 1";
            throw new RecordException(token.line(), cause);
        }
        switch (token.kind() == Kind.BARE_NUMBER && numberedPoints ? Kind.MOVE : token.kind()) {
            case MOVE -> addMove(token);
            case CAPTURE -> addCapture(token);
            case MOVE_NUMBER, BARE_NUMBER -> addNumber(token);
            case SIDE -> announced = token.text().equals("white") ? Side.WHITE : Side.BLACK;
            case RESULT, ENDING -> addEnding(token);
            case COMMENTED_MOVE -> numbering.requirePairs();
            case WORD -> throw refuseWord(token);
            case FAULT -> throw new RecordException(token.line(), token.text());
            default -> {}
        }
    }

    /** The record; with {@code halfMoves}, a last move that lacks its capture becomes a tag. */
    GameRecord finish(Map<String, String> tags, boolean halfMoves) {
        if (halfMoves && unplayed != null && lacksCapture(unplayed)) {
            outcome.put(Tags.HALF_MOVE, unplayed.text());
            unplayed = null;
        }
        play();
        if (unnumbered != null) {
            String cause = " has no move number; is a number or a move missing before it?";
            throw new RecordException(unnumbered.line(), Text.quote(unnumbered.text()) + cause);
        }
        tags.putAll(outcome);
        return new GameRecord(start, moves, position, tags);
    }

    /** The error for a token that stands where the next move should. An error in the move before it comes first. */
    RecordException refuse(Token token, String cause) {
        if (token.kind() != Kind.CAPTURE) {
            play();
        }
        return refusal(token, cause);
    }

    private RecordException refuseWord(Token word) {
        return refuse(word, Text.quote(word.text()) + " is not a move; a comment goes in {braces}");
    }

    private int plies() {
        return moves.size() + (unplayed == null ? 0 : 1);
    }

    private void addNumber(Token number) {
        if (number.kind() == Kind.BARE_NUMBER && plies() > 0 && !numbering.hasBegun()) {
            throw refuseWord(number);
        }
        if (!numbering.admits(Integer.parseInt(number.text()), plies(), captures)) {
            String why = plies() == 0 ? ": move 1 is missing" : "; is a move missing or doubled?";
            throw refuse(number, "the number " + number.text() + " is out of step" + why);
        }
        unnumbered = null;
    }

    private void addMove(Token move) {
        play();
        if (moves.size() == LONGEST_GAME) {
            throw refusal(move, "the game is longer than 100,000 plies");
        }
        if (announced != null && announced != position.turn()) {
            String given = Text.quote(move.text()) + " is given as " + announced + "'s move";
            throw refusal(move, given + ", so " + position.turn() + "'s is missing");
        }
        announced = null;
        unnumbered = unnumbered != null || numbering.covers(moves.size(), captures) ? unnumbered : move;
        unplayed = new Token(Kind.MOVE, inCoordinates(move), move.text(), move.line());
    }

    private void addCapture(Token capture) {
        if (unplayed != null && unplayed.text().contains("x") && !lacksCapture(unplayed)) {
            play();
        }
        if (unplayed == null) {
            throw refusal(capture, "the capture x" + capture.text() + " belongs to no move");
        }
        announced = null;
        captures++;
        String typed = unplayed.value() + "x" + capture.text();
        unplayed = new Token(Kind.MOVE, unplayed.text() + "x" + inCoordinates(capture), typed, unplayed.line());
    }

    private void addEnding(Token token) {
        String text = token.text();
        String score = text.startsWith("draw") ? Tags.DRAWN : text;
        if (text.startsWith("resign")) {
            Side toMove = unplayed == null ? position.turn() : position.turn().opponent();
            Side loser = announced != null ? announced : toMove;
            outcome.put(Tags.TERMINATION, loser + " resigned");
            score = Tags.winFor(loser.opponent());
        } else if (text.startsWith("w")) {
            if (announced == null) {
                throw refuseWord(token);
            }
            score = Tags.winFor(announced);
        }
        String earlier = score.equals(Tags.UNFINISHED) ? null : outcome.put(Tags.RESULT, score);
        if (earlier != null && !earlier.equals(score)) {
            throw new RecordException(token.line(), "the result is given as both " + earlier + " and " + score);
        }
        announced = null;
        ending = token;
    }

    /** Whether some legal move is this one with a capture more. */
    private boolean lacksCapture(Token move) {
        List<String> parts = List.of(move.text().replace("-", "").split("x", -1));
        return position.moves().stream()
                .map(legal -> List.of(legal.toString().replace("-", "").split("x", -1)))
                .anyMatch(legal ->
                        legal.size() > parts.size() && legal.get(0).equals(parts.get(0)) && legal.containsAll(parts));
    }

    private void play() {
        Token token = unplayed;
        if (token == null) {
            return;
        }
        unplayed = null;
        try {
            Move move = position.move(token.text());
            position = position.play(move);
            moves.add(move);
        } catch (InvalidInputException illegal) {
            throw refusal(token, illegal.getMessage() + (numberedPoints ? " (written " + token.value() + ")" : ""));
        }
    }

    private String inCoordinates(Token token) {
        return numberedPoints
                ? DIGITS.matcher(token.text()).replaceAll(digits -> pointName(digits, token))
                : token.text();
    }

    private String pointName(MatchResult digits, Token token) {
        Board board = start.variant().board();
        int number = Integer.parseInt(digits.group());
        if (number < 1 || number > board.size()) {
            throw refusal(
                    token, "the points are numbered from 1 to " + board.size() + " (written " + token.text() + ")");
        }
        return board.name(number - 1);
    }

    private RecordException refusal(Token token, String cause) {
        String move = "move " + Numbering.number(start, moves.size()) + " for " + position.turn();
        return new RecordException(1, token.line(), move + " (ply " + (moves.size() + 1) + ")", cause);
    }
}
