package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.Start;
import dev.morris.bitboard.VariantAccess;
import dev.morris.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A game of the morris family: a board and a few rules. Two variants are equal if their rules are, whatever their
 * names.
 *
 * <p>White moves first. The sides place their men in turn, then slide one man a turn along a line to an empty
 * neighbour. Take a built-in variant, {@linkplain #read(Path) read} a rules file, or build one:
 *
 * <pre>{@code
 * Variant house = Variant.SIX.toBuilder().blocked(Blocked.PASSES).men(7).build();
 * }</pre>
 */
public final class Variant {
    /** Three Men's Morris: three in a row, column or diagonal wins. */
    public static final Variant THREE = new Variant(BuiltIn.THREE);

    /** Three Men's Morris in which the game's first man may not go on b2. */
    public static final Variant THREE_NO_CENTRE = new Variant(BuiltIn.THREE_NO_CENTRE);

    /** Three Men's Morris with no diagonal to slide along or win on. */
    public static final Variant THREE_NO_DIAGONALS = new Variant(BuiltIn.THREE_NO_DIAGONALS);

    /** Nine Holes: rows and columns win, and a man moves to any empty point. */
    public static final Variant NINE_HOLES = new Variant(BuiltIn.NINE_HOLES);

    /** Achi: Three Men's Morris with four men a side. */
    public static final Variant ACHI = new Variant(BuiltIn.ACHI);

    /** Five Men's Morris, without flying. */
    public static final Variant FIVE = new Variant(BuiltIn.FIVE);

    /** Five Men's Morris, with flying. */
    public static final Variant FIVE_FLYING = new Variant(BuiltIn.FIVE_FLYING);

    /** Six Men's Morris, without flying. */
    public static final Variant SIX = new Variant(BuiltIn.SIX);

    /** Six Men's Morris, with flying. */
    public static final Variant SIX_FLYING = new Variant(BuiltIn.SIX_FLYING);

    /** Six Men's Morris in which the two points of each connecting line are a mill too. */
    public static final Variant SIX_GHANA = new Variant(BuiltIn.SIX_GHANA);

    /** Nine Men's Morris, with flying. */
    public static final Variant NINE = new Variant(BuiltIn.NINE);

    /** Tsoro Yematatu: three in a line on a triangle of seven points, where men also hop. */
    public static final Variant TSORO_YEMATATU = new Variant(BuiltIn.TSORO_YEMATATU);

    /** Rota: three in a line through the hub of a wheel. */
    public static final Variant ROTA = new Variant(BuiltIn.ROTA);

    /** Picaria on 13 points, where no man may be placed in the centre. */
    public static final Variant PICARIA = new Variant(BuiltIn.PICARIA);

    /** Six Men's Morris on three triangles that are joined at their corners. */
    public static final Variant SIX_TRIANGLE = new Variant(BuiltIn.SIX_TRIANGLE);

    /** Seven Men's Morris: two squares, with a cross through a point in the centre. */
    public static final Variant SEVEN = new Variant(BuiltIn.SEVEN);

    /** Twelve Men's Morris: the board of {@link #NINE} with diagonals, with flying. A full board is a draw. */
    public static final Variant TWELVE = new Variant(BuiltIn.TWELVE);

    /** Shisima: three in a line on the wheel of {@link #ROTA}, from a set start. */
    public static final Variant SHISIMA = new Variant(BuiltIn.SHISIMA);

    /** Lasker Morris: {@link #NINE} with ten men a side, who may move before all are placed. */
    public static final Variant LASKER = new Variant(BuiltIn.LASKER);

    private static final List<Variant> ALL = List.of(
            THREE,
            THREE_NO_CENTRE,
            THREE_NO_DIAGONALS,
            NINE_HOLES,
            ACHI,
            FIVE,
            FIVE_FLYING,
            SIX,
            SIX_FLYING,
            SIX_GHANA,
            NINE,
            TSORO_YEMATATU,
            ROTA,
            PICARIA,
            SIX_TRIANGLE,
            SEVEN,
            TWELVE,
            SHISIMA,
            LASKER);

    static {
        VariantAccess.install(new VariantAccess() {
            @Override
            protected Mechanics mechanics(Object variant) {
                return ((Variant) variant).mechanics();
            }
        });
    }

    final Definition definition;

    // The two kinds of option, each as one text.
    private final String valueOptions;
    private final String gameOptions;

    // A built-in variant is compiled on first use, to keep start-up short. A race does it twice, to equal effect.
    private @Nullable Compiled compiled;

    private record Compiled(Board board, Mechanics mechanics, OptionalInt plyLimit, OptionalInt quietPlyLimit) {
        Compiled(Definition definition, Board board, Start start) {
            this(
                    board,
                    definition.compile(board, start),
                    definition.plies(RuleKey.MOVE_LIMIT),
                    definition.plies(RuleKey.QUIET_LIMIT));
        }
    }

    private Variant(Definition builtIn) {
        this(builtIn, null);
    }

    Variant(Definition definition, Board board, Start start) {
        this(definition, new Compiled(definition, board, start));
    }

    private Variant(Definition definition, @Nullable Compiled compiled) {
        this.definition = definition;
        this.valueOptions = definition.optionValues(/* decidingValues= */ true);
        this.gameOptions = definition.optionValues(/* decidingValues= */ false);
        this.compiled = compiled;
    }

    /** A variant is refused here if its rules are impossible or past a limit. A start decides its number of men. */
    static Variant compile(Definition given, Board board) {
        if (given.is(RuleKey.START, "")) {
            given.requireRoom(board, given.usualStart());
            return new Variant(given, board, given.usualStart());
        }
        Position start = SetStart.read(given, board);
        int men = Math.max(start.menInAll(Side.WHITE), start.menInAll(Side.BLACK));
        Definition definition = given.with(RuleKey.START, start.toString()).with(RuleKey.MEN, Integer.toString(men));
        definition.requireRoom(board, SetStart.of(start));
        Variant variant = new Variant(definition, board, SetStart.of(start));
        SetStart.requireUnfinished(variant);
        return variant;
    }

    Variant labelled(String name, String title) {
        return new Variant(definition.labelled(name, title), compiled());
    }

    /** {@return every built-in variant} A later release only adds to the end of the list. */
    public static List<Variant> all() {
        return ALL;
    }

    /**
     * {@return the built-in variant with a name}
     *
     * @param name such as "six-flying"; case, spacing and the spelling "center" are forgiven
     * @throws InvalidInputException if there is no such variant
     */
    public static Variant named(String name) {
        List<String> names = new ArrayList<>();
        for (Variant variant : ALL) {
            names.add(variant.name());
        }
        return ALL.get(names.indexOf(Names.choose("variant", name, names)));
    }

    /**
     * {@return the variant that a rules file defines} Its name defaults to the file's.
     *
     * @param file a rules file of up to 64 KiB
     * @throws InvalidInputException if the rules are malformed, impossible or past a limit; it names the key
     * @throws IOException if the file cannot be read
     */
    public static Variant read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /**
     * {@return the variant that a rules file defines}
     *
     * @param in the file's bytes, up to 64 KiB; the stream stays open
     * @param fileName what to call the file in a message, and the variant if it has no name; it may be empty
     * @throws InvalidInputException if the rules are malformed, impossible or past a limit; it names the key
     * @throws IOException if the stream fails
     */
    public static Variant read(InputStream in, String fileName) throws IOException {
        return RulesFile.read(in, fileName);
    }

    /**
     * {@return the variant that the text of a rules file defines}
     *
     * @param rules such as {@code "based-on = six\nblocked = passes"}
     * @throws InvalidInputException if the rules are malformed, impossible or past a limit; it names the key
     */
    public static Variant parse(String rules) {
        return RulesFile.parse(rules, "");
    }

    /**
     * {@return a builder of a variant on a board} It needs the number of men; every other rule has a default.
     *
     * @param board the board
     */
    public static VariantBuilder builder(Board board) {
        return new VariantBuilder(null)
                .set(RuleKey.LINES, Coordinates.formatRuns(board.lines))
                .set(RuleKey.PATHS, Coordinates.formatRuns(board.paths))
                .set(RuleKey.MILLS, Coordinates.formatRuns(board.otherMills));
    }

    /** {@return a builder that starts from these rules} */
    public VariantBuilder toBuilder() {
        return new VariantBuilder(this);
    }

    /** {@return a whole rules file, which reads back as this variant} */
    public String toRules() {
        return RulesFile.write(definition.asMap(/* everyKey= */ false));
    }

    /**
     * {@return every key of a rules file with its value, in order} The value of an unused key is empty. Any rule can be
     * read here, as in {@code definition().get("blocked")}.
     */
    public Map<String, String> definition() {
        return definition.asMap(/* everyKey= */ true);
    }

    /** {@return whether the name and the rules are both those of a built-in variant, so that the name says it all} */
    public boolean isBuiltIn() {
        for (Variant builtIn : ALL) {
            if (builtIn.name().equals(name())) {
                return equals(builtIn);
            }
        }
        return false;
    }

    /** {@return the name that commands and tables use, such as "six-flying"} */
    public String name() {
        return definition.get(RuleKey.NAME);
    }

    /** {@return the name for people, such as "Six Men's Morris with flying"} */
    public String title() {
        return definition.get(RuleKey.TITLE);
    }

    /** {@return the rules in a few sentences} */
    public String description() {
        return RuleSummary.of(this);
    }

    /** {@return the board} */
    public Board board() {
        return compiled().board;
    }

    /** {@return how many men each side starts with or, if they differ, the larger number} */
    public int menPerSide() {
        return mechanics().options().men();
    }

    /** {@return whether a mill takes an enemy man; if not, it wins the game} */
    public boolean captures() {
        return mechanics().options().captures();
    }

    /** {@return whether a side with exactly three men, board and hand together, moves to any empty point} */
    public boolean flying() {
        return mechanics().options().flying();
    }

    /** {@return whether a side with men in hand may move a man instead of placing one} */
    public boolean moveWhilePlacing() {
        return mechanics().options().moveWhilePlacing();
    }

    /** {@return the bitboard of the points on which the game's first man may not go} */
    public int bannedOpenings() {
        return mechanics().bannedOpenings();
    }

    /** {@return the bitboard of the points on which no man may be placed} */
    public int bannedPlacements() {
        return mechanics().bannedPlacements(/* onEmptyBoard= */ false);
    }

    /**
     * {@return those of a side's men that an enemy mill may take next; none in a game without captures}
     *
     * @param men the bitboard of the side's men on the board, less any that the same move has taken already
     */
    public int takeable(int men) {
        return mechanics().takeable(men & board().allPoints());
    }

    /** {@return the plies after which the move limit draws a game, or empty if there is none} */
    public OptionalInt plyLimit() {
        return compiled().plyLimit;
    }

    /** {@return how many plies in a row with no placement and no capture draw a game, or empty for no such limit} */
    public OptionalInt quietPlyLimit() {
        return compiled().quietPlyLimit;
    }

    /**
     * {@return the number of symmetries that keep every rule, from 1 to 16} They are the board's, with the same
     * numbers, unless a ban, a hop or the start is not symmetric.
     */
    public int symmetryCount() {
        return mechanics().symmetries().count();
    }

    /** {@return where the game begins: the empty board with White to move, unless the rule {@code start} is given} */
    public Position start() {
        Start start = mechanics().start();
        return start.blackMoves()
                ? new Position(this, start.waiter(), start.mover(), Side.BLACK, start.waiterHand(), start.moverHand())
                : new Position(this, start.mover(), start.waiter(), Side.WHITE, start.moverHand(), start.waiterHand());
    }

    /**
     * Reads a position: the ranks from the top with {@code /} between them and {@code W}, {@code B} or {@code .} for
     * each point, then the side to move, White's men in hand and Black's. Case and spacing are forgiven. On the
     * 24-point board, Sanmill's FEN and Malom's clipboard line are read too, unless a capture is due in them.
     *
     * @param notation such as {@code ".../.W./... b 2 3"}
     * @return the position
     * @throws InvalidInputException if the notation is malformed or the position impossible
     */
    public Position position(String notation) {
        return PositionCheck.possible(PositionNotation.parse(this, notation));
    }

    /**
     * Makes a position from bitboards, numbered as {@link Board} says. It need not be reachable, but its numbers of men
     * must be able to arise.
     *
     * @param white White's men on the board
     * @param black Black's men on the board
     * @param turn the side to move
     * @param whiteHand the men White has yet to place
     * @param blackHand the men Black has yet to place
     * @return the position
     * @throws InvalidInputException if the position is impossible
     */
    public Position position(int white, int black, Side turn, int whiteHand, int blackHand) {
        return PositionCheck.possible(new Position(this, white, black, turn, whiteHand, blackHand));
    }

    Mechanics mechanics() {
        return compiled().mechanics;
    }

    private Compiled compiled() {
        Compiled made = compiled;
        if (made == null) {
            made = compile(definition, definition.board()).compiled();
            compiled = made;
        }
        return made;
    }

    /**
     * {@return whether a table of either variant answers for the other, wherever it holds the position} They may differ
     * in their names, draw limits, banned openings, and in {@code start} with the men that it implies.
     *
     * @param other any variant
     */
    public boolean sharesTablesWith(Variant other) {
        boolean menFit = definition.is(RuleKey.MEN, other.definition.get(RuleKey.MEN))
                || !definition.is(RuleKey.START, "")
                || !other.definition.is(RuleKey.START, "");
        return menFit
                && valueOptions.equals(other.valueOptions)
                && board().hasPointsOf(other.board())
                && mechanics().graph().equals(other.mechanics().graph());
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Variant variant
                        && gameOptions.equals(variant.gameOptions)
                        && sharesTablesWith(variant)
                        && start().key() == variant.start().key());
    }

    @Override
    public int hashCode() {
        return 31 * (31 * valueOptions.hashCode() + gameOptions.hashCode())
                + mechanics().graph().hashCode();
    }

    /** {@return the {@link #name()}} */
    @Override
    public String toString() {
        return name();
    }
}
