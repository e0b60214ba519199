package dev.morris.play;

import dev.morris.InvalidInputException;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Variant;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.TableFinder;
import dev.morris.tablebase.Tablebase;
import dev.morris.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A computer player for any variant: one of ten strengths, or a {@link Level}.
 *
 * <pre>{@code
 * Opponent opponent = Opponent.ofStrength(7);
 * Game game = Game.of(Variant.NINE);
 * game = game.play(opponent.choose(game, 1));
 * }</pre>
 *
 * <p>A strength searches, and needs no table. From the one that it is given, or else from a built-in variant's own
 * {@linkplain Tablebase#of table} or {@linkplain Tablebase#endings endings}, it reads the wins and losses up to a length that grows with the strength. The strongest reads them all, and
 * so plays perfectly wherever the table reaches. It chooses among drawing moves by their {@link Chances}.
 *
 * <p>An opponent is immutable, and serves any number of threads. Unless it has a time limit, the same game and seed
 * give the same move. When its thread is interrupted, it returns the best move so far and leaves the thread
 * interrupted.
 */
public final class Opponent {
    /** The highest strength. The lowest is 1. */
    public static final int STRONGEST = 10;

    private static final Duration LONGEST = Duration.ofNanos(Long.MAX_VALUE);

    /** Null for a strength. Hard plays as the strongest does, but never without its table. */
    private final @Nullable Level level;

    private final int strength;
    private final @Nullable Tablebase table;
    private final SearchLimits limits;

    private Opponent(@Nullable Level level, int strength, @Nullable Tablebase table, SearchLimits limits) {
        this.level = level;
        this.strength = strength;
        this.table = table;
        this.limits = limits;
    }

    /**
     * {@return the opponent that plays as {@link Level#choose} does} Easy and Medium read no table. Hard
     * reads {@link Tablebase#of}'s also for rules that are not built in. Limits of depth and nodes do not change a level.
     *
     * @param level any level
     */
    public static Opponent of(Level level) {
        return new Opponent(Objects.requireNonNull(level), STRONGEST, null, SearchLimits.NONE);
    }

    /**
     * {@return the opponent of a strength}
     *
     * @param strength from 1 to {@link #STRONGEST}
     * @throws InvalidInputException if it is out of range
     */
    public static Opponent ofStrength(int strength) {
        if (strength < 1 || strength > STRONGEST) {
            throw new InvalidInputException("a strength is from 1 to " + STRONGEST + ", not " + strength);
        }
        return new Opponent(null, strength, null, SearchLimits.NONE);
    }

    /**
     * {@return the opponent of that name}
     *
     * @param name "easy", "medium" or "hard" in any case, or a strength from "1" to "10"
     * @throws InvalidInputException if it is none of them
     */
    public static Opponent named(String name) {
        String plain = Text.plain(name);
        if (plain.matches("[-+]?[0-9]{1,9}")) {
            return ofStrength(Integer.parseInt(plain));
        }
        try {
            return of(Level.named(name));
        } catch (InvalidInputException e) {
            throw new InvalidInputException(e.getMessage() + " (or a strength from 1 to " + STRONGEST + ")");
        }
    }

    /**
     * {@return this opponent with a table in place of the bundled one}
     *
     * @param tablebase a table of the variant to be played, whole or partial, which the caller closes
     */
    public Opponent withTable(Tablebase tablebase) {
        return new Opponent(level, strength, Objects.requireNonNull(tablebase), limits);
    }

    /**
     * {@return this opponent, searching to a depth in place of its strength's own}
     *
     * @param plies from 1 to 64
     * @throws InvalidInputException if the depth is out of range
     */
    public Opponent withDepth(int plies) {
        if (plies < 1 || plies > SearchLimits.DEEPEST) {
            throw new InvalidInputException("a depth is from 1 to " + SearchLimits.DEEPEST + " plies, not " + plies);
        }
        return with(new SearchLimits(plies, limits.nodes(), limits.nanos()));
    }

    /**
     * {@return this opponent, with a limit on the positions that it visits for a move} With no limit of any kind, a
     * search visits up to 100,000. Choosing among drawing moves has a larger budget, which this can only lower.
     *
     * @param nodes at least 1
     * @throws InvalidInputException if there are fewer
     */
    public Opponent withNodes(long nodes) {
        if (nodes < 1) {
            throw new InvalidInputException("a search visits at least 1 position, not " + nodes);
        }
        return with(new SearchLimits(limits.depth(), nodes, limits.nanos()));
    }

    /**
     * {@return this opponent, with a limit on its time for a move} The strongest searches until the time is up; the
     * others stop at their depth. Reading the values of the position's own moves from a table is never cut short.
     *
     * @param time the time for each move
     * @throws InvalidInputException if it is negative
     */
    public Opponent withTime(Duration time) {
        if (time.isNegative()) {
            throw new InvalidInputException("the time for a move cannot be negative");
        }
        long nanos = time.compareTo(LONGEST) < 0 ? time.toNanos() : Long.MAX_VALUE;
        return with(new SearchLimits(limits.depth(), limits.nodes(), nanos));
    }

    private Opponent with(SearchLimits changed) {
        return new Opponent(level, strength, table, changed);
    }

    /** {@return whether a table makes any difference to it} It makes none to Easy and Medium. */
    public boolean readsTable() {
        return level != Level.EASY && level != Level.MEDIUM;
    }

    /** {@return whether it cannot play a position that its table lacks} That is true of {@link Level#HARD} alone. */
    public boolean needsTable() {
        return level == Level.HARD;
    }

    /**
     * {@return this opponent's move}
     *
     * @param game the game so far, whose history counts for the draw rules
     * @param seed chooses among the moves that seem equally good, and which positions a low strength misjudges
     * @throws InvalidInputException if the game is over, or the table is of another variant
     * @throws dev.morris.TableException if the table is damaged, or lacks a position that {@link Level#HARD} needs
     */
    public Move choose(Game game, long seed) {
        return think(game, game.position().moves(), seed).move();
    }

    /**
     * {@return the best of some moves, with its score and the work that it took}
     *
     * @param game the game so far
     * @param moves the legal moves to choose from, at least one
     * @param seed as for {@link #choose}
     * @throws InvalidInputException as {@link #choose} does, and if there is no move or an illegal one
     * @throws dev.morris.TableException as {@link #choose} does
     */
    public Choice think(Game game, List<Move> moves, long seed) {
        return think(game, moves, seed, limits.startClock());
    }

    Choice think(Game game, List<Move> moves, long seed, BooleanSupplier timeIsUp) {
        if (game.isOver()) {
            throw new InvalidInputException("the game is over: " + game.result().orElseThrow());
        }
        if (moves.isEmpty()) {
            throw new InvalidInputException("there is no move to choose from");
        }
        moves.forEach(game.position()::play);
        Random random = SeededRandom.of(seed, game.position().key(), game.plies());
        if (!readsTable()) {
            return Score.choice(SeededRandom.pick(bestLooking(game, moves, timeIsUp), random), Score.DRAW, 0, 0);
        }
        Strength setting = Strength.WEAKEST_FIRST.get(strength - 1);
        Tablebase tablebase = table != null
                ? table.as(game.start().variant())
                : usualTable(game.start().variant());
        if (tablebase == null || !(needsTable() || tablebase.holds(game.position()))) {
            return new AlphaBetaSearch(game, setting, limits, tablebase, timeIsUp, random).best(moves);
        }
        // The table lists the best move first, and a strength's horizon only turns long wins and losses into draws.
        List<RatedMove> rated = tablebase.rate(game).guaranteed().stream()
                .filter(move -> moves.contains(move.move()))
                .toList();
        int score = setting.score(rated.get(0).value());
        List<Move> best = rated.stream()
                .filter(move -> setting.score(move.value()) == score)
                .map(RatedMove::move)
                .toList();
        if (score == Score.DRAW) {
            if (!setting.readsWholeTable()) {
                return new AlphaBetaSearch(game, setting, limits, null, timeIsUp, random).best(best);
            }
            long nodes = level == null && limits.nodes() != SearchLimits.UNSET ? limits.nodes() : Long.MAX_VALUE;
            best = TrapSetter.best(tablebase, game, best, nodes, timeIsUp);
        }
        return Score.choice(SeededRandom.pick(best, random), score, 0, 0);
    }

    private @Nullable Tablebase usualTable(Variant variant) {
        Tablebase stored = new TableFinder(List.of(), note -> {}).stored(variant);
        boolean isBuiltIn = Variant.all().stream().anyMatch(variant::sharesTablesWith);
        boolean solves = !stored.isComplete() && (needsTable() || isBuiltIn) && !Solver.isLarge(variant);
        return solves
                ? Tablebase.of(variant)
                : isBuiltIn || needsTable()
                        ? stored
                        : Tablebase.endings(variant).orElse(null);
    }

    /** The moves of Easy or Medium. Of the draw rules, they see only a draw that the move itself brings about. */
    private List<Move> bestLooking(Game game, List<Move> moves, BooleanSupplier timeIsUp) {
        Lookahead lookahead = new Lookahead(
                game.start().variant(), level == Level.EASY ? Lookahead.Sight.EASY : Lookahead.Sight.MEDIUM);
        TreeMap<Integer, List<Move>> byScore = new TreeMap<>(Map.of(Integer.MIN_VALUE, moves));
        for (int i = 0; i < moves.size() && !timeIsUp.getAsBoolean(); i++) {
            Game next = game.play(moves.get(i));
            int score = next.isOver() && !next.position().isOver() ? Score.DRAW : lookahead.score(next.position());
            byScore.computeIfAbsent(score, first -> new ArrayList<>()).add(moves.get(i));
        }
        return byScore.lastEntry().getValue();
    }

    /** {@return the name that {@link #named} reads, such as "medium" or "7"} */
    @Override
    public String toString() {
        return level != null ? level.toString() : Integer.toString(strength);
    }
}
