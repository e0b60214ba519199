package dev.morris.record;

import dev.morris.InvalidInputException;
import dev.morris.record.Token.Kind;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the games of a file one after another: tables, PGN or plain lists of moves, in coordinates or numbered points,
 * in any encoding that {@link LineReader} knows.
 *
 * <p>A move is never skipped or guessed. A game ends with its result, or where the next one's tags, header row, title
 * or move number 1 begin. Each call of {@link #next()} takes one game, good or bad.
 *
 * <p>A reader holds one game at a time. Like the stream under it, which it does not close, it is for one thread.
 */
public final class RecordReader {
    private final @Nullable Position start;
    private final boolean halfMoves;
    private final LineReader lines;
    private final Lexer lexer = new Lexer();
    private @Nullable CsvTable table;

    /** The tokens that have been read and belong to no game yet. */
    private final Deque<Token> ahead = new ArrayDeque<>();

    private long games;
    private boolean followsBlank;
    private boolean binary;
    private boolean ended;

    /**
     * Creates a reader of games of one variant. A game whose tags name another is refused.
     *
     * @param variant the rules that the games were played under
     * @param in the text of the records
     */
    public RecordReader(Variant variant, InputStream in) {
        this(variant.start(), true, in);
    }

    /**
     * Creates a reader of games that name their variants in tags, as saved records do. Any other game is refused.
     *
     * @param in the text of the records
     */
    public RecordReader(InputStream in) {
        this(null, true, in);
    }

    RecordReader(@Nullable Position start, boolean halfMoves, InputStream in) {
        this.start = start;
        this.halfMoves = halfMoves;
        this.lines = new LineReader(in);
    }

    /**
     * {@return the next game, or empty after the last} A last move that closes a mill and names no capture is left out
     * of the moves, and kept as the tag {@code HalfMove}.
     *
     * @throws RecordException if the game is ambiguous, illegal or over 100,000 plies. The next call goes on with the
     *     game after it, unless the input is not text, or has a line over 64 KiB or a game without end.
     * @throws InvalidInputException on the first call, if the input holds no game at all
     * @throws IOException if the stream fails
     */
    public Optional<GameRecord> next() throws IOException {
        Optional<GameRecord> game = nextIfAny();
        if (game.isEmpty() && games == 1) {
            throw new InvalidInputException("the record holds no moves");
        }
        return game;
    }

    Optional<GameRecord> nextIfAny() throws IOException {
        GameText game = new GameText();
        games++;
        while (!game.isEndless() && !(ahead.isEmpty() && (ended || game.isConcluded()))) {
            if (ahead.isEmpty()) {
                ahead.addAll(readLine(game));
            } else if (game.endsBefore(ahead.element())) {
                game.giveBackLastTitles(ahead);
                break;
            } else {
                game.add(ahead.remove());
            }
        }
        try {
            return game.play(start, halfMoves);
        } catch (RecordException bad) {
            if (binary || game.isEndless()) {
                ended = true;
                ahead.clear();
            }
            throw bad.inGame(games);
        }
    }

    private List<Token> readLine(GameText game) throws IOException {
        Optional<String> text;
        try {
            text = lines.next();
        } catch (InvalidInputException tooLong) {
            ended = true;
            return List.of(Token.fault(String.valueOf(tooLong.getMessage()), lines.lineNumber()));
        }
        if (text.isEmpty()) {
            ended = true;
            return lexer.close();
        }
        binary |= text.get().indexOf('\0') >= 0;
        List<Token> tokens = tokens(text.get(), lines.lineNumber(), game);
        followsBlank = text.get().isBlank();
        return tokens;
    }

    /** A line is a header, or a row under the last header, or else a title or a line of PGN or of a list. */
    private List<Token> tokens(String text, long line, GameText game) throws IOException {
        Token newGame = new Token(Kind.NEW_GAME, "", line);
        try {
            CsvTable headed = lexer.isInGame() ? null : CsvTable.headedBy(text, line);
            // On a large board, a row such as "White,h8,no" looks like a header too.
            if (headed != null && (start == null || !Titles.namesPoint(Movetext.plain(text), this::isPoint))) {
                table = headed;
                return List.of(newGame);
            }
        } catch (RecordException badHeader) {
            return List.of(newGame, Token.fault(badHeader.problem(), line));
        }
        List<Token> row = table == null || lexer.claims(text) ? null : table.row(text, lines);
        List<Token> tokens = row != null ? row : lexer.tokens(text, line);
        if (tokens.isEmpty()) {
            return tokens;
        }
        boolean heading = Titles.headsGame(tokens);
        boolean restarts = heading || game.isRenumberedBy(tokens, followsBlank);
        if (row == null && Titles.isTitle(tokens, game.hasBegun() && !heading, this::isPoint)) {
            tokens = List.of(Titles.title(tokens, text));
        }
        return restarts ? Stream.concat(Stream.of(newGame), tokens.stream()).toList() : tokens;
    }

    private boolean isPoint(String name) {
        return start == null || start.variant().board().point(name).isPresent();
    }
}
