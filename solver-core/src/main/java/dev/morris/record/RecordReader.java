package dev.morris.record;

import dev.morris.InvalidInputException;
import dev.morris.record.Token.Kind;
import dev.morris.rules.Board;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the games of a file one after another, as people write them: lists of moves, spreadsheet exports or PGN-like
 * text, in coordinates or numbered points, in any encoding that {@link LineReader} knows.
 *
 * <p>A move is never skipped or guessed. A game ends with its result, or where the next one's tags, header row or move
 * number 1 begin. A {@code Position} tag sets a game up, and a {@code Variant} tag must not name another variant.
 *
 * <p>A reader holds one game at a time. Like the stream under it, which it does not close, it is for one thread.
 */
public final class RecordReader {
    private final Position start;
    private final LineReader lines;
    private final Lexer lexer = new Lexer();

    /** What is left of the line in hand. */
    private final Deque<Token> tokens = new ArrayDeque<>();

    private @Nullable Sheet sheet;
    private boolean foundGame;

    /**
     * Creates a reader.
     *
     * @param variant the rules that the games were played under
     * @param in the text of the records
     */
    public RecordReader(Variant variant, InputStream in) {
        this(variant.start(), in);
    }

    RecordReader(Position start, InputStream in) {
        this.start = start;
        this.lines = new LineReader(in);
    }

    /**
     * {@return the next game, or empty after the last}
     *
     * @throws RecordException at anything ambiguous or illegal, a line over 64 KiB or a game over 100,000 plies; the
     *     reader is then of no further use
     * @throws InvalidInputException if the input holds no game at all
     * @throws IOException if the stream fails
     */
    public Optional<GameRecord> next() throws IOException {
        Optional<GameRecord> game = nextIfAny();
        if (game.isEmpty() && !foundGame) {
            throw new InvalidInputException("the record holds no moves");
        }
        foundGame = true;
        return game;
    }

    Optional<GameRecord> nextIfAny() throws IOException {
        Draft game = new Draft(start);
        while (!tokens.isEmpty() || readLine(game)) {
            if (!tokens.isEmpty() && !take(game)) {
                break;
            }
        }
        return game.finish();
    }

    /** Gives the game its next token; false if the game is complete. */
    private boolean take(Draft game) {
        if (tokens.element().kind() == Kind.TAG && game.hasMoves()) {
            return false;
        }
        Token token = tokens.remove();
        game.add(token);
        if (token.kind() == Kind.RESULT && !tokens.isEmpty() && tokens.element().isMoveLike()) {
            throw new RecordException(
                    token.line(), "a move follows the result " + token.text() + "; begin a game on a new line");
        }
        return token.kind() != Kind.RESULT;
    }

    /** Reads a line's tokens; false if the game is complete without them. */
    private boolean readLine(Draft game) throws IOException {
        String text = nextLine();
        if (text == null) {
            lexer.finish();
            return false;
        }
        long number = lines.lineNumber();
        Board board = start.variant().board();
        Optional<Sheet> header = lexer.isAside() ? Optional.empty() : Sheet.headedBy(text, board);
        if (header.isPresent()) {
            sheet = header.get();
            return !game.hasMoves();
        }
        List<Token> line =
                lexer.tokens(sheet == null || lexer.beginsApart(text) ? text : sheet.movetext(text, number), number);
        if (game.takesTitles() && Titles.isTitle(line, board)) {
            game.addTitle(text, line);
            line.removeIf(token -> token.kind() != Kind.TAG);
        }
        tokens.addAll(line);
        return line.isEmpty() || !game.isRestartedBy(line.get(0));
    }

    private @Nullable String nextLine() throws IOException {
        try {
            return lines.next().orElse(null);
        } catch (InvalidInputException tooLong) {
            throw new RecordException(lines.lineNumber(), String.valueOf(tooLong.getMessage()));
        }
    }
}
