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
    private final Numbering numbering;
    private final List<Move> moves = new ArrayList<>();
    private Position position;

    /** The last move read, which waits here because its capture may yet follow. */
    private @Nullable Token unplayed;

    private @Nullable Side announced;

    Playback(Position start, boolean numberedPoints) {
        this.start = start;
        this.position = start;
        this.numberedPoints = numberedPoints;
        this.numbering = new Numbering(start);
    }

    int plies() {
        return moves.size() + (unplayed == null ? 0 : 1);
    }

    boolean hasNumberedPoints() {
        return numberedPoints;
    }

    void add(Token token) {
        if (token.kind() == Kind.BARE_NUMBER && !numberedPoints) {
            return;
        }
        if (token.isMoveLike() && token.isNumeric() != numberedPoints) {
            String typed = Text.quote((token.kind() == Kind.CAPTURE ? "x" : "") + token.text());
            throw refuse(token, typed + " mixes coordinates and numbered points; use one or the other throughout");
        }
        switch (token.kind()) {
            case MOVE, BARE_NUMBER -> addMove(token);
            case CAPTURE -> addCapture(token);
            case SIDE -> announced = token.text().equals("white") ? Side.WHITE : Side.BLACK;
            case MOVE_NUMBER -> {
                if (!numbering.admits(Integer.parseInt(token.text()), plies())) {
                    throw refuse(
                            token, "the number " + token.text() + " is out of step; is a move missing or doubled?");
                }
            }
            default -> throw refuseWord(token);
        }
    }

    GameRecord finish(Map<String, String> tags) {
        play("");
        return new GameRecord(start, moves, position, tags);
    }

    InvalidInputException refuseWord(Token word) {
        return refuse(word, Text.quote(word.text()) + " is not a move; a comment goes in {braces}");
    }

    /** The error for a token that stands where the next move should. An error in the move before it comes first. */
    InvalidInputException refuse(Token token, String cause) {
        if (token.kind() != Kind.CAPTURE) {
            play("");
        }
        return refusal(token, cause);
    }

    private void addMove(Token move) {
        play("");
        if (moves.size() == LONGEST_GAME) {
            throw refusal(move, "the game is longer than 100,000 plies");
        }
        if (announced != null && announced != position.turn()) {
            throw refusal(move, Text.quote(move.text()) + " is given as " + announced + "'s move; is a move missing?");
        }
        announced = null;
        unplayed = move;
    }

    private void addCapture(Token capture) {
        if (unplayed == null) {
            throw refusal(capture, "the capture x" + capture.text() + " belongs to no move");
        }
        announced = null;
        play("x" + capture.text());
    }

    private void play(String capture) {
        Token token = unplayed;
        if (token == null) {
            return;
        }
        unplayed = null;
        String typed = token.text() + capture;
        try {
            Move move = position.move(numberedPoints ? DIGITS.matcher(typed).replaceAll(this::pointName) : typed);
            position = position.play(move);
            moves.add(move);
        } catch (InvalidInputException illegal) {
            throw refusal(token, illegal.getMessage() + (numberedPoints ? " (written " + typed + ")" : ""));
        }
    }

    private String pointName(MatchResult digits) {
        Board board = start.variant().board();
        int number = Integer.parseInt(digits.group());
        if (number < 1 || number > board.size()) {
            throw new InvalidInputException("the points are numbered from 1 to " + board.size());
        }
        return board.name(number - 1);
    }

    private InvalidInputException refusal(Token token, String cause) {
        String move = "move " + Numbering.number(start, moves.size()) + " for " + position.turn();
        return new RecordException(token.line(), move + " (ply " + (moves.size() + 1) + ")", cause);
    }
}
