package dev.morris.tablebase;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.bitboard.PackedPosition;
import dev.morris.rules.Board;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.store.TableFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The exact value of every position of one variant. It also answers for any variant that {@linkplain
 * Variant#sharesTablesWith shares its tables}, which below counts as the same.
 *
 * <pre>{@code
 * Tablebase six = Tablebase.of(Variant.SIX);
 * Position position = Variant.SIX.start().play("a5").play("b4");
 * six.probe(position);      // win in 27 plies
 * six.moves(position);      // every move with its value, best first
 * }</pre>
 *
 * <p>Asked about a {@link Position}, a tablebase ignores the rules that draw a game; asked about a {@link Game}, it
 * applies them. Any number of threads may share one tablebase. A probe takes a lock only when it has to read from the
 * file.
 */
public final class Tablebase implements AutoCloseable {
    private static final Optional<Outcome> WON = Optional.of(Outcome.WIN);
    private static final Optional<Outcome> DRAWN = Optional.of(Outcome.DRAW);
    private static final Optional<Outcome> LOST = Optional.of(Outcome.LOSS);

    private final Sources sources;

    /** Whether other callers use the same values, so that {@link #close} must leave them open. */
    private final boolean shared;

    Tablebase(ValueSource values) {
        this(values.index.variant(), values, false);
    }

    Tablebase(Variant variant, ValueSource values, boolean shared) {
        this(new Sources(variant, List.of(values)), shared);
    }

    Tablebase(Sources sources, boolean shared) {
        this.sources = sources;
        this.shared = shared;
    }

    /**
     * {@return the tablebase of a variant of up to 2^27 cells} It comes from the {@code morris-tables} jar if the jar
     * has it, and is otherwise solved in memory, in a few seconds at most. It needs no closing. The tablebases of
     * built-in variants are cached permanently. Of other variants, only the last few are cached.
     *
     * @param variant any variant that is not {@linkplain Solver#isLarge large}
     * @throws TableException at once if the variant is large, or if the jar is damaged
     */
    public static Tablebase of(Variant variant) {
        return of(variant, Progress.NONE);
    }

    /**
     * {@return the tablebase of {@link #of(Variant)}}
     *
     * @param variant any variant that is not {@linkplain Solver#isLarge large}
     * @param progress receives progress reports if the variant has to be solved
     */
    public static Tablebase of(Variant variant, Progress progress) {
        return SharedTablebases.of(variant, progress);
    }

    /**
     * {@return the endings of a large variant, if the {@code morris-tables} jar is there and has them} It has those of
     * {@link Variant#NINE}: every position with empty hands and at most five men a side. They serve any rules under which
     * those positions are played alike. Ask {@link #holds} before
     * probing. The tablebase needs no closing.
     *
     * @param variant any variant
     * @throws TableException if the jar is damaged
     */
    public static Optional<Tablebase> endings(Variant variant) {
        return BundledTables.endings(variant).map(values -> new Tablebase(variant, values, true));
    }

    /**
     * {@return the table in a file, of whichever variant it holds} Close it when done.
     *
     * @param path a file that {@link Solver#solveTo} wrote; a file in a zip, or in another file system that is not
     *     the default, is read into memory
     * @throws TableException if the file is missing, damaged, or from a newer release
     */
    public static Tablebase open(Path path) {
        return new Tablebase(StoredValues.of(TableFile.open(path)));
    }

    /**
     * {@return the table in a file, which must hold a given variant} Close it when done.
     *
     * @param path a file that {@link Solver#solveTo} wrote
     * @param variant the variant expected
     * @throws TableException if the file is missing, damaged, for other rules, or from a newer release
     */
    public static Tablebase open(Path path, Variant variant) {
        return new Tablebase(variant, StoredValues.of(TableFile.open(path), variant), false);
    }

    /**
     * {@return the table in an array, of whichever variant it holds} Every checksum is tested at once.
     *
     * @param table the bytes of a table file, which are copied
     * @throws TableException if they are damaged, or from a newer release
     */
    public static Tablebase open(byte[] table) {
        return new Tablebase(StoredValues.of(TableFile.of("in memory", table.clone())));
    }

    /**
     * Converts a table, whole or partial, from any earlier format to the current one, without solving it again. The
     * original is not changed. Calling this again resumes a conversion that was cut off.
     *
     * @param from the table
     * @param to another path, which is treated as {@link Solver#solveTo} treats its own
     * @param progress receives progress reports
     * @throws InvalidInputException if both paths name one file
     * @throws TableException if the table is missing or damaged, or the new one cannot be written
     * @throws InterruptedException if the calling thread is interrupted
     */
    public static void convert(Path from, Path to, Progress progress) throws InterruptedException {
        Conversion.run(from, to, progress);
    }

    /**
     * {@return the same table with a cache of its own} Closing either tablebase closes both.
     *
     * <p>A large table, unless of format 1, caches single positions, at 8 bytes each, and by default uses 4 MiB. Any other
     * table caches blocks of 64 KiB; by default a small table usually keeps all of
     * them. Values that were solved in memory have no cache.
     *
     * @param bytes the most that the cache may take, up to half the heap; it always has room for one entry
     * @throws InvalidInputException if that is negative
     */
    public Tablebase withCacheBytes(long bytes) {
        if (bytes < 0) {
            throw new InvalidInputException("a cache has 0 or more bytes, not " + bytes);
        }
        List<ValueSource> cached = new ArrayList<>();
        for (ValueSource values : sources.all()) {
            cached.add(
                    values instanceof StoredValues stored
                            ? StoredValues.of(
                                    stored.table, bytes / sources.all().size())
                            : values);
        }
        return cached.equals(sources.all()) ? this : new Tablebase(new Sources(variant(), cached), shared);
    }

    /**
     * {@return the same values for another variant that they fit} A method that takes a position or a game does this by
     * itself. Closing either tablebase closes both.
     *
     * @param variant one that {@linkplain Variant#sharesTablesWith shares its tables} with this one's
     * @throws InvalidInputException if it does not
     */
    public Tablebase as(Variant variant) {
        return new Tablebase(new Sources(variant, sourcesFor(variant).all()), shared);
    }

    /** {@return the variant whose positions this tablebase values} */
    public Variant variant() {
        return sources.variant;
    }

    /** {@return whether every position is held; a limited or unfinished solve holds only some} */
    public boolean isComplete() {
        return sources.isComplete();
    }

    /**
     * {@return whether a position can be probed}
     *
     * @param position a position of this variant
     * @throws InvalidInputException if it is of another
     */
    public boolean holds(Position position) {
        return sourcesFor(position.variant()).holds(PackedPosition.material(position.key()));
    }

    /**
     * {@return a position's value for the side to move, in plies to the end of the game} Thread-safe.
     *
     * @param position a position of this variant
     * @throws InvalidInputException if the position is of another variant
     * @throws TableException if the table does not hold the position, or is damaged
     */
    public Value probe(Position position) {
        return Value.ofCode(sourcesFor(position.variant()).code(position.key()));
    }

    /**
     * {@return the value for the side to move, in plies to the end of the game, of a position given as bitboards} Bits
     * are numbered as {@link Board} says. Once a value has been read, probing it allocates nothing. Thread-safe.
     *
     * @param white White's men on the board
     * @param black Black's men on the board
     * @param turn the side to move
     * @param whiteHand the men White has yet to place
     * @param blackHand the men Black has yet to place
     * @throws InvalidInputException if the position is impossible
     * @throws TableException if the table does not hold the position, or is damaged
     */
    public Value probe(int white, int black, Side turn, int whiteHand, int blackHand) {
        return Value.ofCode(sources.code(sources.pack(white, black, turn, whiteHand, blackHand)));
    }

    /**
     * {@return the outcome for the side to move, or empty if the table does not hold the position} Use this in a
     * search: it skips the distance, and so is several times as fast as a probe on a large table. Once a value has been
     * read, asking again allocates nothing. Thread-safe.
     *
     * @param white White's men on the board
     * @param black Black's men on the board
     * @param turn the side to move
     * @param whiteHand the men White has yet to place
     * @param blackHand the men Black has yet to place
     * @throws InvalidInputException if the position is impossible
     * @throws TableException if the table is damaged
     */
    public Optional<Outcome> outcome(int white, int black, Side turn, int whiteHand, int blackHand) {
        Outcome outcome = sources.outcome(sources.pack(white, black, turn, whiteHand, blackHand));
        return outcome == null
                ? Optional.empty()
                : outcome == Outcome.WIN ? WON : outcome == Outcome.DRAW ? DRAWN : LOST;
    }

    /**
     * {@return whether a position given as bitboards can be probed} It reads nothing from the table. Thread-safe.
     *
     * @param white White's men on the board
     * @param black Black's men on the board
     * @param turn the side to move
     * @param whiteHand the men White has yet to place
     * @param blackHand the men Black has yet to place
     * @throws InvalidInputException if the position is impossible
     */
    public boolean holds(int white, int black, Side turn, int whiteHand, int blackHand) {
        return sources.holds(PackedPosition.material(sources.pack(white, black, turn, whiteHand, blackHand)));
    }

    /**
     * {@return a game's value under its draw rules, for the side to move, in plies to the end} Thread-safe.
     *
     * @param game a game of this variant
     * @throws InvalidInputException if the game is of another variant, or its repetitions change over 3,000,000 values
     * @throws TableException if the table does not hold the position, or is damaged
     */
    public Value probe(Game game) {
        return rate(game).value().orElseThrow(Tablebase::unrated);
    }

    /**
     * {@return the values of a game's moves under its draw rules} Under a quiet limit a move can be unrated. The ratings
     * then say so, where {@link #probe(Game)}, {@link #moves(Game)} and {@link #bestMove(Game)} refuse to answer.
     *
     * @param game a game of this variant
     * @throws InvalidInputException if the game is of another variant, or its repetitions change over 3,000,000 values
     * @throws TableException if the table does not hold the position, or is damaged
     */
    public GameRatings rate(Game game) {
        return new GameRatings(sourcesFor(game.start().variant()), game, QuietSearch.BUDGET);
    }

    private static InvalidInputException unrated() {
        return new InvalidInputException("a move is unrated, as its value under the quiet limit takes too much work");
    }

    /**
     * Rates every legal move for the side that makes it, in plies to the end of the game. Thread-safe.
     *
     * @param position a position of this variant
     * @return the shortest wins first, then draws, then the longest losses; equals in the order of {@link
     *     Position#moves()}
     * @throws InvalidInputException if the position is of another variant
     * @throws TableException if the table does not hold the position, or is damaged
     */
    public List<RatedMove> moves(Position position) {
        return Ratings.of(sourcesFor(position.variant()), position);
    }

    /**
     * Rates every legal move under a game's draw rules, for the side that makes it, in plies to the end. A win that the
     * move limit cuts off is a draw. A win that must avoid a third repetition counts the extra plies that this takes.
     * Thread-safe.
     *
     * @param game a game of this variant
     * @return the moves best first, as {@link #moves(Position)} orders them; none if the game is over
     * @throws InvalidInputException if the game is of another variant, or its repetitions change over 3,000,000 values
     * @throws TableException if the table does not hold the position, or is damaged
     */
    public List<RatedMove> moves(Game game) {
        GameRatings ratings = rate(game);
        if (!ratings.isComplete()) {
            throw unrated();
        }
        return ratings.guaranteed();
    }

    /**
     * {@return the first of {@link #moves(Position)}, or empty if the position is finished} Its value is the
     * position's: for the side to move, in plies. Thread-safe.
     *
     * @param position a position of this variant
     * @throws InvalidInputException if the position is of another variant
     * @throws TableException if the table does not hold the position, or is damaged
     */
    public Optional<RatedMove> bestMove(Position position) {
        return Ratings.best(sourcesFor(position.variant()), position);
    }

    /**
     * {@return the first of {@link #moves(Game)}, or empty if the game is over} Its value is the game's: for the side
     * to move, in plies. Thread-safe.
     *
     * @param game a game of this variant
     * @throws InvalidInputException if the game is of another variant, or its repetitions change over 3,000,000 values
     * @throws TableException if the table does not hold the position, or is damaged
     */
    public Optional<RatedMove> bestMove(Game game) {
        return moves(game).stream().findFirst();
    }

    /**
     * Follows the best move of each side in turn, starting with the side to move. Thread-safe.
     *
     * @param position a position of this variant
     * @return a move for each ply to the end of the game or, from a draw, to the first repeated position
     * @throws InvalidInputException if the position is of another variant
     * @throws TableException if the table does not hold the position, or is damaged
     */
    public List<Move> line(Position position) {
        return Ratings.line(sourcesFor(position.variant()), position);
    }

    /** {@return the counts of each sector held, fewest men in hand first and then fewest on the board} */
    public List<SectorSummary> sectors() {
        return sources.summaries();
    }

    /**
     * Tests every checksum, then every value against its moves. A large table takes about a solve's time and memory.
     *
     * @param progress receives progress reports
     * @return what was checked
     * @throws TableException at the first fault, or if the heap is too small
     * @throws InterruptedException if the calling thread is interrupted
     */
    public CheckReport check(Progress progress) throws InterruptedException {
        return checkEach(values -> new TableCheck(values, progress).all());
    }

    /**
     * Tests every checksum, then some values, spread over the whole table, against their moves.
     *
     * @param count how many values; the same count picks the same ones
     * @param progress receives progress reports
     * @return what was checked
     * @throws InvalidInputException if the count is negative
     * @throws TableException at the first fault
     * @throws InterruptedException if the calling thread is interrupted
     */
    public CheckReport checkSample(long count, Progress progress) throws InterruptedException {
        return checkEach(values -> new TableCheck(values, progress).sample(count));
    }

    private CheckReport checkEach(Function<ValueSource, CheckReport> check) throws InterruptedException {
        CheckReport sum = new CheckReport(0, 0);
        for (ValueSource values : sources.all()) {
            CheckReport report = Interrupts.allowedIn("the check", () -> check.apply(values));
            sum = new CheckReport(sum.bytes() + report.bytes(), sum.values() + report.values());
        }
        return sum;
    }

    /**
     * Closes the table's file; later probes may fail. Does nothing to a tablebase from {@link #of} or {@link #endings}.
     */
    @Override
    public void close() {
        if (!shared) {
            sources.all().forEach(ValueSource::close);
        }
    }

    ValueSource values() {
        return sources.all().get(0);
    }

    @SuppressWarnings("ReferenceEquality") // It is only a short cut.
    private Sources sourcesFor(Variant variant) {
        if (variant == sources.variant) {
            return sources;
        }
        if (!variant.sharesTablesWith(variant())) {
            throw new InvalidInputException("the position is of " + variant + ", but the tablebase is of " + variant());
        }
        return new Sources(variant, sources.all());
    }
}
