package dev.morris.record;

import dev.morris.InvalidInputException;
import dev.morris.record.Line.Role;
import dev.morris.record.Token.Kind;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the games of a file one after another: tables, PGN or plain lists of moves, in coordinates or numbered points,
 * in any encoding that {@link LineReader} knows.
 *
 * <p>A move is never skipped or guessed. A game ends with its result, or where the next one's tags, header row, title
 * or move number 1 begin. Each call of {@link #next()} takes one game, good or bad:
 *
 * <pre>{@code
 * while (true) {
 *     try {
 *         Optional<GameRecord> game = reader.next();
 *         if (game.isEmpty()) break;
 *         show(game.get());
 *     } catch (RecordException bad) {
 *         report(bad.getMessage());
 *     }
 * }
 * }</pre>
 *
 * <p>A reader holds one game at a time. Like the stream under it, which it does not close, it is for one thread.
 */
public final class RecordReader {
    private static final int MOST_TITLES = 100;

    private final @Nullable Position start;
    private final boolean halfMoves;
    private final LineReader lines;
    private final Lexer lexer = new Lexer();
    private @Nullable CsvTable table;

    /** What is left of the line in hand. */
    private final Deque<Token> tokens = new ArrayDeque<>();

    /** Lines that are a title if a game begins after them. */
    private final List<Line> titles = new ArrayList<>();

    private long games;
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
        GameParser game = new GameParser();
        games++;
        addTitles(game);
        while (tokens.isEmpty() ? !game.isConcluded() && readLine(game) : take(game)) {
            if (game.isEndless()) {
                stop();
            }
        }
        try {
            return game.finish(start, halfMoves);
        } catch (RecordException bad) {
            if (binary) {
                stop();
            }
            throw bad.inGame(games);
        }
    }

    /** Gives the game its next token; false if the game is complete without it. */
    private boolean take(GameParser game) {
        if (game.endsBefore(tokens.element())) {
            return false;
        }
        game.add(tokens.remove());
        return true;
    }

    /** Reads a line; false if the game is complete without it. */
    private boolean readLine(GameParser game) throws IOException {
        Line line = nextLine();
        Role role = line == null ? Role.MOVES : line.role(game.hasMoves(), this::isPoint);
        if (line != null && role != Role.MOVES && titles.size() < MOST_TITLES) {
            titles.add(line);
            return role == Role.DOUBTFUL_TITLE || titles.size() > 1 || addTitles(game);
        }
        if (line != null) {
            tokens.addAll(line.tokens());
            Kind first = line.first().kind();
            if (!titles.isEmpty() && (first == Kind.TAG || first == Kind.NEW_GAME || game.restartsNumbers(line))) {
                return addTitles(game);
            }
        }
        titles.forEach(stray -> stray.tokens().forEach(game::add));
        titles.clear();
        return line != null && !game.endsBefore(line);
    }

    /** Gives the game the titles that wait; false if it has moves, so that they are the next one's. */
    private boolean addTitles(GameParser game) {
        if (game.hasMoves()) {
            return false;
        }
        titles.forEach(game::addTitle);
        titles.clear();
        return true;
    }

    private boolean isPoint(String name) {
        return start == null || start.variant().board().point(name).isPresent();
    }

    /** The next line that has tokens, or null after the last. */
    private @Nullable Line nextLine() throws IOException {
        boolean followsBlank = false;
        while (!ended) {
            Line line;
            try {
                Optional<String> text = lines.next();
                ended = text.isEmpty();
                line = ended ? new Line("", lexer.finish(), false, false) : lex(text.get(), followsBlank);
            } catch (InvalidInputException tooLong) {
                ended = true;
                line = fault(String.valueOf(tooLong.getMessage()));
            }
            if (!line.tokens().isEmpty()) {
                return line;
            }
            followsBlank = line.text().isBlank();
        }
        return null;
    }

    private Line lex(String text, boolean followsBlank) throws IOException {
        long number = lines.lineNumber();
        binary |= text.indexOf('\0') >= 0;
        Optional<CsvTable> header = lexer.isCommitted() ? Optional.empty() : CsvTable.headedBy(text);
        if (header.isPresent()) {
            table = header.get();
            return new Line(text, List.of(new Token(Kind.NEW_GAME, "", number)), true, followsBlank);
        }
        boolean apart = lexer.beginsApart(text);
        if (!apart && CsvTable.isHeaderWithSpaces(text)) {
            return fault("spaces cannot keep remarks apart from moves; separate the columns by commas or tabs");
        }
        Optional<List<Token>> row = table == null || apart ? Optional.empty() : table.row(text, lines);
        return new Line(text, row.orElseGet(() -> lexer.tokens(text, number)), row.isPresent(), followsBlank);
    }

    private Line fault(String cause) {
        return new Line("", List.of(new Token(Kind.FAULT, cause, lines.lineNumber())), false, false);
    }

    private void stop() {
        ended = true;
        tokens.clear();
        titles.clear();
    }
}
