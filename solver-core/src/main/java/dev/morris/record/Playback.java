package dev.morris.record;

import dev.morris.InvalidInputException;
import dev.morris.record.Token.Kind;
import dev.morris.rules.Board;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.text.Text;
import java.util.ArrayList;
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
    private final Map<String, String> tags;
    private final Numbering numbering;
    private final List<Move> moves = new ArrayList<>();
    private Position position;
    private @Nullable Side announced;
    private @Nullable String result;

    /** The last move read, with the captures read so far. It waits here because another may yet follow. */
    private @Nullable Token unplayed;

    /** The first move since the last number that this number does not account for. */
    private @Nullable Token unnumbered;

    Playback(Position start, boolean numberedPoints, Map<String, String> tags) {
        this.start = start;
        this.position = start;
        this.numberedPoints = numberedPoints;
        this.tags = tags;
        this.numbering = new Numbering(start);
    }

    void add(Token token) {
        if (token.namesPoints() && token.hasCoordinates() == numberedPoints) {
            String cause = " mixes coordinates and numbered points; use one or the other throughout";
            throw refuse(token, Text.quote(token.text()) + cause);
        }
        if (token.isMoveLike() && result != null) {
            String cause = "a move follows the result " + result + "; begin a game on a new line, with move 1";
            throw new RecordException(token.line(), cause);
        }
        switch (token.is(Kind.BARE_NUMBER) && numberedPoints ? Kind.MOVE : token.kind()) {
            case MOVE -> addMove(token);
            case CAPTURE -> addCapture(token);
            case MOVE_NUMBER, BARE_NUMBER -> addNumber(token);
            case SIDE -> announced = token.text().equals("white") ? Side.WHITE : Side.BLACK;
            case RESULT, ENDING -> addResult(token);
            case COMMENTED_MOVE -> numbering.requirePairs();
            case WORD, TITLE -> throw refuseWord(token);
            case FAULT -> throw new RecordException(token.line(), token.text());
            default -> {}
        }
    }

    /** The record; with {@code halfMoves}, a last move that lacks its capture becomes a tag. */
    GameRecord finish(boolean halfMoves) {
        if (halfMoves && unplayed != null && lacksCapture(unplayed)) {
            tags.put(Tags.HALF_MOVE, inCoordinates(unplayed));
            unplayed = null;
        }
        play();
        if (unnumbered != null) {
            String cause = " has no move number; is a number or a move missing before it?";
            throw new RecordException(unnumbered.line(), Text.quote(unnumbered.text()) + cause);
        }
        return new GameRecord(start, moves, position, tags);
    }

    /** The error for a token that stands where the next move should. An error in the move before it comes first. */
    RecordException refuse(Token token, String cause) {
        if (!token.is(Kind.CAPTURE)) {
            play();
        }
        String move = "move " + Numbering.number(start, moves.size()) + " for " + position.turn();
        return new RecordException(1, token.line(), move + " (ply " + (moves.size() + 1) + ")", cause);
    }

    private RecordException refuseWord(Token word) {
        return refuse(word, Text.quote(word.text()) + " is not a move; a comment goes in {braces}");
    }

    private void addNumber(Token number) {
        int plies = moves.size() + (unplayed == null ? 0 : 1);
        if (number.is(Kind.BARE_NUMBER) && plies > 0 && !numbering.hasBegun()) {
            throw refuseWord(number);
        }
        if (!numbering.admits(Integer.parseInt(number.text()), plies)) {
            String why = plies == 0 ? ": move 1 is missing" : "; is a move missing or doubled?";
            throw refuse(number, "the number " + number.text() + " is out of step" + why);
        }
        unnumbered = null;
    }

    private void addMove(Token move) {
        play();
        if (moves.size() == LONGEST_GAME) {
            throw refuse(move, "the game is longer than 100,000 plies");
        }
        if (announced != null && announced != position.turn()) {
            String given = Text.quote(move.text()) + " is given as " + announced + "'s move";
            throw refuse(move, given + ", so " + position.turn() + "'s is missing");
        }
        announced = null;
        unnumbered = unnumbered != null || numbering.covers(moves.size()) ? unnumbered : move;
        unplayed = move;
    }

    private void addCapture(Token capture) {
        if (unplayed != null && unplayed.text().contains("x") && !lacksCapture(unplayed)) {
            play();
        }
        if (unplayed == null) {
            throw refuse(capture, "the capture " + capture.text() + " belongs to no move");
        }
        announced = null;
        numbering.countCapture();
        unplayed = new Token(Kind.MOVE, unplayed.text() + capture.text(), unplayed.line());
    }

    private void addResult(Token token) {
        String score = token.text();
        if (score.startsWith("resign")) {
            Side toMove = unplayed == null ? position.turn() : position.turn().opponent();
            Side loser = announced != null ? announced : toMove;
            tags.put(Tags.TERMINATION, loser + " resigned");
            score = loser == Side.WHITE ? Tags.BLACK_WINS : Tags.WHITE_WINS;
        }
        announced = null;
        if (score.equals(Tags.UNFINISHED)) {
            result = result == null ? score : result;
        } else if (result == null || result.equals(score) || result.equals(Tags.UNFINISHED)) {
            result = score;
            tags.put(Tags.RESULT, score);
        } else {
            throw new RecordException(token.line(), "the result is given as both " + result + " and " + score);
        }
    }

    /** Whether some legal move is this one with a capture more. */
    private boolean lacksCapture(Token move) {
        List<String> parts = List.of(inCoordinates(move).replace("-", "").split("x", -1));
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
        String notation = inCoordinates(token);
        unplayed = null;
        try {
            Move move = position.move(notation);
            position = position.play(move);
            moves.add(move);
        } catch (InvalidInputException illegal) {
            throw refuse(token, illegal.getMessage() + (numberedPoints ? " (written " + token.text() + ")" : ""));
        }
    }

    private String inCoordinates(Token move) {
        return numberedPoints ? DIGITS.matcher(move.text()).replaceAll(digits -> pointName(digits, move)) : move.text();
    }

    private String pointName(MatchResult digits, Token move) {
        Board board = start.variant().board();
        int number = Integer.parseInt(digits.group());
        if (number < 1 || number > board.size()) {
            unplayed = null;
            throw refuse(move, "the points are numbered from 1 to " + board.size() + " (written " + move.text() + ")");
        }
        return board.name(number - 1);
    }
}
