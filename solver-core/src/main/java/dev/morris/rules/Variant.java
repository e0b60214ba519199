package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Mechanics;
import dev.morris.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A game of the morris family: a board and a few rules.
 *
 * <p>White moves first. The sides place their men in turn, then slide one man a turn along a line to an empty
 * neighbour. A side with no legal move loses.
 */
public final class Variant {
    private enum Rule {
        CAPTURES,
        FLYING,
        NO_CENTRE_OPENING
    }

    /** Three Men's Morris: three in a row, column or diagonal wins. */
    public static final Variant THREE = new Variant("three", "Three Men's Morris", Boards.NINE_POINTS, 3);

    /** Three Men's Morris in which the game's first man may not go on b2. */
    public static final Variant THREE_NO_CENTRE = new Variant(
            "three-no-centre", "Three Men's Morris with the centre ban", Boards.NINE_POINTS, 3, Rule.NO_CENTRE_OPENING);

    /** Six Men's Morris, without flying. */
    public static final Variant SIX = new Variant("six", "Six Men's Morris", Boards.SIXTEEN_POINTS, 6, Rule.CAPTURES);

    /** Six Men's Morris, with flying. */
    public static final Variant SIX_FLYING = new Variant(
            "six-flying", "Six Men's Morris with flying", Boards.SIXTEEN_POINTS, 6, Rule.CAPTURES, Rule.FLYING);

    /** Five Men's Morris, without flying. */
    public static final Variant FIVE =
            new Variant("five", "Five Men's Morris", Boards.SIXTEEN_POINTS, 5, Rule.CAPTURES);

    /** Five Men's Morris, with flying. */
    public static final Variant FIVE_FLYING = new Variant(
            "five-flying", "Five Men's Morris with flying", Boards.SIXTEEN_POINTS, 5, Rule.CAPTURES, Rule.FLYING);

    /** Six Men's Morris in which the two points of each connecting line are a mill too. */
    public static final Variant SIX_GHANA = new Variant(
            "six-ghana", "Six Men's Morris, Ghana rules", Boards.SIXTEEN_POINTS_SHORT_MILLS, 6, Rule.CAPTURES);

    /** Nine Men's Morris, with flying. */
    public static final Variant NINE =
            new Variant("nine", "Nine Men's Morris", Boards.TWENTY_FOUR_POINTS, 9, Rule.CAPTURES, Rule.FLYING);

    /** Three Men's Morris with no diagonal to slide along or win on. */
    public static final Variant THREE_NO_DIAGONALS = new Variant(
            "three-no-diagonals", "Three Men's Morris without diagonals", Boards.NINE_POINTS_NO_DIAGONALS, 3);

    /** Nine Holes: rows and columns win, and a man moves to any empty point. */
    public static final Variant NINE_HOLES =
            new Variant("nine-holes", "Nine Holes", Boards.NINE_POINTS_NO_DIAGONALS, 3, Rule.FLYING);

    /** Achi: Three Men's Morris with four men a side. */
    public static final Variant ACHI = new Variant("achi", "Achi", Boards.NINE_POINTS, 4);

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
            NINE);

    private static final int PLY_LIMIT = 100;

    private final String name;
    private final String title;
    private final Board board;
    private final int men;
    private final boolean captures;
    private final boolean flying;
    private final int bannedOpenings;

    // Made on first use, to keep start-up short. A race makes it twice, and its fields are final.
    private @Nullable Referee referee;

    private Variant(String name, String title, Board board, int men, Rule... rules) {
        Set<Rule> chosen = Set.of(rules);
        this.name = name;
        this.title = title;
        this.board = board;
        this.men = men;
        this.captures = chosen.contains(Rule.CAPTURES);
        this.flying = chosen.contains(Rule.FLYING);
        this.bannedOpenings = chosen.contains(Rule.NO_CENTRE_OPENING) ? 1 << (board.size() / 2) : 0;
    }

    /** {@return every variant, the small boards first} */
    public static List<Variant> all() {
        return ALL;
    }

    /**
     * {@return the variant with a name}
     *
     * @param name such as "six-flying"; case, spacing and the spelling "center" are forgiven
     * @throws InvalidInputException if there is no such variant
     */
    public static Variant named(String name) {
        List<String> names = new ArrayList<>();
        for (Variant variant : ALL) {
            names.add(variant.name);
        }
        return ALL.get(names.indexOf(Names.choose("variant", name, names)));
    }

    /** {@return the name that commands and tables use, such as "six-flying"} */
    public String name() {
        return name;
    }

    /** {@return the name for people, such as "Six Men's Morris with flying"} */
    public String title() {
        return title;
    }

    /** {@return the rules in a few sentences} */
    public String description() {
        return RuleSummary.of(this);
    }

    /** {@return the board} */
    public Board board() {
        return board;
    }

    /** {@return how many men each side starts with in hand} */
    public int menPerSide() {
        return men;
    }

    /** {@return whether a mill takes an enemy man; if not, it wins the game} */
    public boolean captures() {
        return captures;
    }

    /** {@return whether a side with exactly three men and an empty hand moves to any empty point} */
    public boolean flying() {
        return flying;
    }

    /** {@return the bitboard of the points on which the game's first man may not go} */
    public int bannedOpenings() {
        return bannedOpenings;
    }

    /** {@return the plies after which a game is drawn, or empty where the third repetition draws instead} */
    public OptionalInt plyLimit() {
        return captures ? OptionalInt.empty() : OptionalInt.of(PLY_LIMIT);
    }

    /** {@return the empty board, with White to move} */
    public Position start() {
        return new Position(this, 0, 0, Side.WHITE, men, men);
    }

    /**
     * Reads a position: the ranks from the top with {@code /} between them and {@code W}, {@code B} or {@code .} for
     * each point, then the side to move, White's men in hand and Black's. Case and spacing are forgiven.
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
        referee().checkPosition(position);
        return position;
    }

    Mechanics mechanics() {
        return referee().mechanics();
    }

    Referee referee() {
        Referee made = referee;
        if (made == null) {
            made = new Referee(this, board.mechanics(men, captures, flying, bannedOpenings));
            referee = made;
        }
        return made;
    }

    /** {@return the {@link #name()}} */
    @Override
    public String toString() {
        return name;
    }
}
