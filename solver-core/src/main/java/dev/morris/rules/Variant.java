package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Graph;
import dev.morris.bitboard.Mechanics;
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
 * A game of the morris family: a board and a few rules. Two variants are equal if their rules are, whatever their names.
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
    public static final Variant THREE = BuiltIn.define(
            "three",
            "Three Men's Morris",
            "men = 3",
            "lines = " + BuiltIn.GRID_WITH_DIAGONALS,
            "captures = no",
            "move-limit = 50");

    /** Three Men's Morris in which the game's first man may not go on b2. */
    public static final Variant THREE_NO_CENTRE = BuiltIn.define(
            "three-no-centre",
            "Three Men's Morris with the centre ban",
            "men = 3",
            "lines = " + BuiltIn.GRID_WITH_DIAGONALS,
            "captures = no",
            "move-limit = 50",
            "banned-openings = b2");

    /** Three Men's Morris with no diagonal to slide along or win on. */
    public static final Variant THREE_NO_DIAGONALS = BuiltIn.define(
            "three-no-diagonals",
            "Three Men's Morris without diagonals",
            "men = 3",
            "lines = " + BuiltIn.GRID,
            "captures = no",
            "move-limit = 50");

    /** Nine Holes: rows and columns win, and a man moves to any empty point. */
    public static final Variant NINE_HOLES = BuiltIn.define(
            "nine-holes",
            "Nine Holes",
            "men = 3",
            "lines = " + BuiltIn.GRID,
            "captures = no",
            "move-limit = 50",
            "flying = yes");

    /** Achi: Three Men's Morris with four men a side. */
    public static final Variant ACHI = BuiltIn.define(
            "achi", "Achi", "men = 4", "lines = " + BuiltIn.GRID_WITH_DIAGONALS, "captures = no", "move-limit = 50");

    /** Five Men's Morris, without flying. */
    public static final Variant FIVE = BuiltIn.define(
            "five", "Five Men's Morris", "men = 5", "lines = " + BuiltIn.TWO_SQUARES, "paths = " + BuiltIn.CONNECTORS);

    /** Five Men's Morris, with flying. */
    public static final Variant FIVE_FLYING = BuiltIn.define(
            "five-flying",
            "Five Men's Morris with flying",
            "men = 5",
            "lines = " + BuiltIn.TWO_SQUARES,
            "paths = " + BuiltIn.CONNECTORS,
            "flying = yes");

    /** Six Men's Morris, without flying. */
    public static final Variant SIX = BuiltIn.define(
            "six", "Six Men's Morris", "men = 6", "lines = " + BuiltIn.TWO_SQUARES, "paths = " + BuiltIn.CONNECTORS);

    /** Six Men's Morris, with flying. */
    public static final Variant SIX_FLYING = BuiltIn.define(
            "six-flying",
            "Six Men's Morris with flying",
            "men = 6",
            "lines = " + BuiltIn.TWO_SQUARES,
            "paths = " + BuiltIn.CONNECTORS,
            "flying = yes");

    /** Six Men's Morris in which the two points of each connecting line are a mill too. */
    public static final Variant SIX_GHANA = BuiltIn.define(
            "six-ghana",
            "Six Men's Morris, Ghana rules",
            "men = 6",
            "lines = " + BuiltIn.TWO_SQUARES + ", " + BuiltIn.CONNECTORS);

    /** Nine Men's Morris, with flying. */
    public static final Variant NINE =
            BuiltIn.define("nine", "Nine Men's Morris", "men = 9", "lines = " + BuiltIn.THREE_SQUARES, "flying = yes");

    /** Tsoro Yematatu: three in a line on a triangle of seven points, where men also hop. */
    public static final Variant TSORO_YEMATATU = BuiltIn.define(
            "tsoro-yematatu", "Tsoro Yematatu", "men = 3", "lines = " + BuiltIn.TSORO, "captures = no", "jumps = yes");

    /** Rota: three in a line through the hub of a wheel. */
    public static final Variant ROTA = BuiltIn.define(
            "rota", "Rota", "men = 3", "lines = " + BuiltIn.SPOKES, "paths = " + BuiltIn.RIM, "captures = no");

    /** Picaria on 13 points, where no man may be placed in the centre. */
    public static final Variant PICARIA = BuiltIn.define(
            "picaria", "Picaria", "men = 3", "lines = " + BuiltIn.PICARIA, "captures = no", "banned-placements = c3");

    /** Six Men's Morris on three triangles that are joined at their corners. */
    public static final Variant SIX_TRIANGLE = BuiltIn.define(
            "six-triangle",
            "Six Men's Morris on the triangular board",
            "men = 6",
            "lines = " + BuiltIn.THREE_TRIANGLES);

    /** Seven Men's Morris: two squares, with a cross through a point in the centre. */
    public static final Variant SEVEN = BuiltIn.define(
            "seven", "Seven Men's Morris", "men = 7", "lines = " + BuiltIn.TWO_SQUARES + ", " + BuiltIn.CROSS);

    /** Twelve Men's Morris: the board of {@link #NINE} with diagonals, with flying. A full board is a draw. */
    public static final Variant TWELVE = BuiltIn.define(
            "twelve",
            "Twelve Men's Morris",
            "men = 12",
            "lines = " + BuiltIn.THREE_SQUARES + ", " + BuiltIn.DIAGONALS,
            "flying = yes",
            "full-board-draws = yes");

    private static final List<Variant> ALL = List.of(
            THREE,
            THREE_NO_CENTRE,
            THREE_NO_DIAGONALS,
            NINE_HOLES,
            ACHI,
            TSORO_YEMATATU,
            ROTA,
            PICARIA,
            FIVE,
            FIVE_FLYING,
            SIX,
            SIX_FLYING,
            SIX_GHANA,
            SEVEN,
            SIX_TRIANGLE,
            NINE,
            TWELVE);

    static {
        VariantAccess.install(new VariantAccess() {
            @Override
            protected Mechanics mechanics(Object variant) {
                return ((Variant) variant).mechanics();
            }
        });
    }

    private final Definition definition;
    private final boolean sharesBoard;

    // A built-in variant is compiled on first use, to keep start-up short. A race does it twice, to equal effect.
    private @Nullable Compiled compiled;

    private record Compiled(Board board, Mechanics mechanics, OptionalInt plyLimit) {}

    Variant(Definition definition, boolean sharesBoard) {
        this.definition = definition;
        this.sharesBoard = sharesBoard;
    }

    /** {@return every built-in variant, the small boards first} */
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
     * @param fileName what to call the file in a message, and the variant if it has no name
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
    public static Builder builder(Board board) {
        return new Builder(null).board(board);
    }

    /** {@return a builder that starts from these rules} */
    public Builder toBuilder() {
        return new Builder(this);
    }

    /** {@return a whole rules file, which reads back as this variant} */
    public String toRules() {
        return RulesFile.write(definition());
    }

    /** {@return every key of {@link #toRules()} with its value, in order; the value of an unused key is empty} */
    public Map<String, String> definition() {
        return definition.asText();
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
        return definition.text(RuleKey.NAME);
    }

    /** {@return the name for people, such as "Six Men's Morris with flying"} */
    public String title() {
        return definition.text(RuleKey.TITLE);
    }

    /** {@return the rules in a few sentences} */
    public String description() {
        return RuleSummary.of(this);
    }

    /** {@return the board} */
    public Board board() {
        return compiled().board;
    }

    /** {@return how many men each side starts with in hand} */
    public int menPerSide() {
        return mechanics().options().men();
    }

    /** {@return whether a mill takes an enemy man; if not, it wins the game} */
    public boolean captures() {
        return mechanics().options().captures();
    }

    /** {@return whether a side with exactly three men, board and hand together, moves to any empty point} */
    public boolean flying() {
        return definition.isYes(RuleKey.FLYING);
    }

    /** {@return whether a man may hop over another, within one line or path} */
    public boolean jumps() {
        return definition.isYes(RuleKey.JUMPS);
    }

    /** {@return whether a side with men in hand may move a man instead of placing one} */
    public boolean moveWhilePlacing() {
        return mechanics().options().moveWhilePlacing();
    }

    /** {@return the bitboard of the points on which the game's first man may not go} */
    public int bannedOpenings() {
        return mechanics().options().bannedOpenings();
    }

    /** {@return the bitboard of the points on which no man may be placed} */
    public int bannedPlacements() {
        return mechanics().options().bannedPlacements();
    }

    /**
     * {@return those of a side's men that an enemy mill may take next; none in a game without captures}
     *
     * @param men the bitboard of the side's men on the board, less any that the same move has taken already
     */
    public int takeable(int men) {
        return mechanics().takeable(men & board().allPoints());
    }

    /** {@return when a man in a mill may be taken} */
    public TakeFromMills takeFromMills() {
        return definition.constant(RuleKey.TAKE_FROM_MILLS, TakeFromMills.class);
    }

    /** {@return how many men a move takes that closes several mills} */
    public DoubleMill doubleMill() {
        return definition.constant(RuleKey.DOUBLE_MILL, DoubleMill.class);
    }

    /** {@return what becomes of a side with no legal move} */
    public Blocked blocked() {
        return definition.constant(RuleKey.BLOCKED, Blocked.class);
    }

    /** {@return whether a position with no empty point is a draw} */
    public boolean fullBoardDraws() {
        return definition.isYes(RuleKey.FULL_BOARD_DRAWS);
    }

    /** {@return the plies after which a game is drawn, or empty where the third repetition draws instead} */
    public OptionalInt plyLimit() {
        return compiled().plyLimit;
    }

    /**
     * {@return the number of symmetries that keep every rule, from 1 to 16} They are the board's, with the same numbers,
     * unless a ban or a hop is not symmetric.
     */
    public int symmetryCount() {
        return mechanics().symmetries().count();
    }

    /** {@return the empty board, with White to move} */
    public Position start() {
        return new Position(this, 0, 0, Side.WHITE, menPerSide(), menPerSide());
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
        return PositionNotation.parse(this, notation);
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
        Position position = new Position(this, white, black, turn, whiteHand, blackHand);
        PositionCheck.requirePossible(position);
        return position;
    }

    Mechanics mechanics() {
        return compiled().mechanics;
    }

    /** Checks the rules against the board and the limits. */
    private Compiled compiled() {
        Compiled made = compiled;
        if (made == null) {
            Board board = sharesBoard ? BuiltIn.sharedBoard(definition) : definition.board();
            Graph graph = jumps() ? board.graph : board.graph.withoutHops();
            made = new Compiled(board, new Mechanics(graph, definition.options(board)), definition.plyLimit());
            compiled = made;
        }
        return made;
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Variant variant
                        && definition.hasOptionsOf(variant.definition)
                        && board().hasPointsOf(variant.board())
                        && mechanics().graph().equals(variant.mechanics().graph()));
    }

    @Override
    public int hashCode() {
        return 31 * definition.optionsHashCode() + mechanics().graph().hashCode();
    }

    /** {@return the {@link #name()}} */
    @Override
    public String toString() {
        return name();
    }

    /** Sets a variant's rules one by one. Unlike a variant, a builder is for one thread. */
    public static final class Builder {
        private final @Nullable Variant base;
        private final Definition definition;

        Builder(@Nullable Variant base) {
            this.base = base;
            this.definition = base == null ? new Definition() : new Definition(base.definition);
            definition.with(RuleKey.NAME, "").with(RuleKey.TITLE, "");
        }

        /**
         * {@return this builder} Any key of a rules file but {@code based-on} can be set this way.
         *
         * @param key such as "blocked"; case and spacing are forgiven
         * @param value such as "passes"
         * @throws InvalidInputException if either is unknown or malformed
         */
        public Builder rule(String key, String value) {
            return set(RuleKey.named(key), value);
        }

        /**
         * {@return this builder}
         *
         * @param board the board, which must have every banned point
         */
        public Builder board(Board board) {
            definition.with(RuleKey.LINES, board.lines.toString());
            definition.with(RuleKey.PATHS, board.paths.toString());
            definition.with(RuleKey.MILLS, board.otherMills.toString());
            return this;
        }

        /**
         * {@return this builder} The name does not change the game.
         *
         * @param name what commands, records and messages call it
         * @throws InvalidInputException if it is over 100 characters
         */
        public Builder name(String name) {
            return set(RuleKey.NAME, name);
        }

        /**
         * {@return this builder} The title does not change the game.
         *
         * @param title the name for people
         * @throws InvalidInputException if it is over 100 characters
         */
        public Builder title(String title) {
            return set(RuleKey.TITLE, title);
        }

        /**
         * {@return this builder} All must fit on the points where placing is allowed.
         *
         * @param men men a side, from 3 to 12
         * @throws InvalidInputException for any other number
         */
        public Builder men(int men) {
            return set(RuleKey.MEN, Integer.toString(men));
        }

        /**
         * {@return this builder} The default is true.
         *
         * @param captures whether a mill takes an enemy man; if not, it wins the game
         */
        public Builder captures(boolean captures) {
            return set(RuleKey.CAPTURES, answer(captures));
        }

        /**
         * {@return this builder} The default is false.
         *
         * @param flying whether a side with exactly three men, board and hand together, moves to any empty point
         */
        public Builder flying(boolean flying) {
            return set(RuleKey.FLYING, answer(flying));
        }

        /**
         * {@return this builder} The default is false.
         *
         * @param jumps whether a man may hop over one of either colour, within one line or path; that takes nothing
         */
        public Builder jumps(boolean jumps) {
            return set(RuleKey.JUMPS, answer(jumps));
        }

        /**
         * {@return this builder} This is Lasker's rule, and the default is false.
         *
         * @param allowed whether a side with men in hand may move a man instead of placing one
         */
        public Builder moveWhilePlacing(boolean allowed) {
            return set(RuleKey.MOVE_WHILE_PLACING, answer(allowed));
        }

        /**
         * {@return this builder} The default is none.
         *
         * @param points where the game's first man may not go, such as "b2"
         * @throws InvalidInputException if one is malformed
         */
        public Builder bannedOpenings(String... points) {
            return set(RuleKey.BANNED_OPENINGS, String.join(" ", points));
        }

        /**
         * {@return this builder} The default is none.
         *
         * @param points where no man may be placed; moving there is allowed
         * @throws InvalidInputException if one is malformed
         */
        public Builder bannedPlacements(String... points) {
            return set(RuleKey.BANNED_PLACEMENTS, String.join(" ", points));
        }

        /**
         * {@return this builder} The default is {@link TakeFromMills#IF_ALL}.
         *
         * @param when when a man in a mill may be taken
         */
        public Builder takeFromMills(TakeFromMills when) {
            return set(RuleKey.TAKE_FROM_MILLS, when.name());
        }

        /**
         * {@return this builder} The default is {@link DoubleMill#ONE}.
         *
         * @param taken how many men a move takes that closes several mills
         */
        public Builder doubleMill(DoubleMill taken) {
            return set(RuleKey.DOUBLE_MILL, taken.name());
        }

        /**
         * {@return this builder} The default is {@link Blocked#LOSES}.
         *
         * @param fate what becomes of a side with no legal move
         */
        public Builder blocked(Blocked fate) {
            return set(RuleKey.BLOCKED, fate.name());
        }

        /**
         * {@return this builder} The default is false.
         *
         * @param draws whether a position with no empty point is a draw
         */
        public Builder fullBoardDraws(boolean draws) {
            return set(RuleKey.FULL_BOARD_DRAWS, answer(draws));
        }

        /**
         * {@return this builder} Without a limit, the third occurrence of a position draws.
         *
         * @param moves the moves a side after which a game is drawn, from 1 to 500; or 0 for no limit
         * @throws InvalidInputException for any other number
         */
        public Builder moveLimit(int moves) {
            return set(RuleKey.MOVE_LIMIT, moves == 0 ? "" : Integer.toString(moves));
        }

        Builder set(RuleKey key, String value) {
            definition.set(key, value);
            return this;
        }

        private static String answer(boolean yes) {
            return yes ? "yes" : "no";
        }

        /**
         * {@return the variant} Unless it was given a name, it takes that of the variant that it equals, or else one
         * like "six-custom", so that no name promises other rules.
         *
         * @throws InvalidInputException if the rules are impossible or past a limit; it names the key
         */
        public Variant build() {
            Definition labelled = new Definition(definition);
            Variant variant = new Variant(labelled, /* sharesBoard= */ false);
            variant.compiled();
            Variant same = base != null && variant.equals(base)
                    ? base
                    : ALL.contains(variant) ? ALL.get(ALL.indexOf(variant)) : null;
            Labels.complete(labelled, same, base);
            return variant;
        }
    }
}
