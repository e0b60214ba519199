package dev.morris.play;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedPosition;
import dev.morris.rules.Game;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The drawn positions that can follow some drawing moves, if we keep the draw and the opponent replies as
 * {@linkplain Lookahead.Sight#MODELLED modelled}. Mirror images share a node. It grows by one move of each side at a time.
 */
final class ReplyGraph {
    /** A reply that looks this much worse, in hundredths of a man, is e times less likely. */
    private static final double TEMPERATURE = 15;

    /** A reply that looks a man worse than the best counts as just that, which spares searching for its exact score. */
    private static final int MARGIN = Score.MAN;

    /** A drawing reply that is less likely than this is not followed. */
    private static final double FOLLOWED = 0.02;

    /** What reading an outcome costs of the budget: it can take as long as the model needs for so many positions. */
    private static final int LOOKUP = 30;

    /** What expectimax maximises. By default that is the plain probability of a mistake within the horizon. */
    interface Aim {
        Aim ANY_MISTAKE = new Aim() {};

        /** The worth of a trap, from the likelihood of a mistake now and the worth of the other replies together. */
        default double of(long trap, double now, double later) {
            return now + later;
        }

        /** The worth of a drawn position at the horizon, in which we are to move. */
        default double atHorizon(long turn) {
            return 0;
        }
    }

    /** A position with the opponent to move. */
    static final class Trap {
        private final long position;

        /** The likelihood of a losing reply. */
        private double springs;

        /** The drawing replies that are followed, and their likelihoods. */
        private final List<Turn> escapes = new ArrayList<>();

        private double[] likelihoods = {};
        private double worth;

        private Trap(long position) {
            this.position = position;
        }

        double worth() {
            return worth;
        }
    }

    /** A position in which we are to move, with the traps that our drawing moves set. */
    private static final class Turn {
        final long position;
        final List<Trap> traps = new ArrayList<>();
        double worth;

        Turn(long position) {
            this.position = position;
        }
    }

    private final PackedTable table;
    private final Mechanics mechanics;
    private final Lookahead model;
    private final int pliesLeft;
    private final MoveList moves = new MoveList();
    private final Long2ObjectMap<Trap> knownTraps = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectMap<Turn> knownTurns = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectMap<Outcome> knownOutcomes = new Long2ObjectOpenHashMap<>();

    /** The nodes by the number of the opponent's moves before them, each in the first layer that reaches it. */
    private final List<List<Trap>> traps = new ArrayList<>(List.of(new ArrayList<>()));

    private final List<List<Turn>> turns = new ArrayList<>();
    private List<Turn> unexplored = new ArrayList<>();
    private long spentOnRoots;
    private int weighed;

    /** A win counts only if it ends within {@code pliesLeft} of the root, in which we are to move. */
    ReplyGraph(Tablebase table, Position root, int pliesLeft) {
        this.table = new PackedTable(table.as(root.variant()));
        this.mechanics = Mechanics.of(root.variant()).ignoringStart();
        this.model = new Lookahead(root.variant(), Lookahead.Sight.MODELLED);
        this.pliesLeft = pliesLeft;
    }

    static ReplyGraph of(Tablebase table, Game game) {
        return new ReplyGraph(
                table, game.position(), game.pliesLeft(Result.Reason.MOVE_LIMIT).orElse(Integer.MAX_VALUE));
    }

    /** Adds the position after one of our moves. Its replies come rated, as only there the whole history is known. */
    Trap addRoot(Position position, List<RatedMove> replies) {
        Trap root = new Trap(canonical(position.key()));
        long[] after = replies.stream()
                .mapToLong(reply -> canonical(reply.position().key()))
                .toArray();
        weigh(root, after, reply -> replies.get(reply).value().outcome() == Outcome.LOSS);
        traps.get(0).add(root);
        spentOnRoots = spent();
        return root;
    }

    /** How many of the opponent's moves the graph covers. */
    int horizon() {
        return traps.size();
    }

    /** Grows to a horizon, or to the last one that is finished before the budget is spent or the caller stops it. */
    void grow(int horizon, long budget, BooleanSupplier stop) {
        BooleanSupplier spent = () -> spent() - spentOnRoots > budget || stop.getAsBoolean();
        while (horizon() < horizon && 2 * horizon() + 2 <= pliesLeft) {
            List<Turn> reached = unexplored;
            List<Trap> set = new ArrayList<>();
            unexplored = new ArrayList<>();
            for (Turn turn : reached) {
                if (spent.getAsBoolean()) {
                    return;
                }
                addDrawingMoves(turn, set);
            }
            // A layer that is not finished is of no use, so one that the budget will hardly cover is not begun.
            if (spent() - spentOnRoots + set.size() * (spent() / Math.max(1, weighed)) > budget) {
                return;
            }
            for (Trap trap : set) {
                long[] after = successors(trap.position);
                weigh(trap, after, reply -> isWonInTime(after[reply], 2 * horizon() + 2));
                if (spent.getAsBoolean()) {
                    return;
                }
            }
            turns.add(reached);
            traps.add(set);
        }
    }

    private long spent() {
        return model.visited() + (long) LOOKUP * knownOutcomes.size();
    }

    private void addDrawingMoves(Turn turn, List<Trap> newTraps) {
        for (long after : successors(turn.position)) {
            if (outcome(after) == Outcome.DRAW) {
                Trap trap = knownTraps.get(after);
                if (trap == null) {
                    trap = new Trap(after);
                    knownTraps.put(after, trap);
                    newTraps.add(trap);
                }
                turn.traps.add(trap);
            }
        }
    }

    private void weigh(Trap trap, long[] after, IntPredicate loses) {
        weighed++;
        int[] scores = model.scores(after, MARGIN);
        int best = IntStream.of(scores).max().orElse(0);
        double[] weights = IntStream.of(scores)
                .mapToDouble(score -> StrictMath.exp((score - best) / TEMPERATURE))
                .toArray();
        trap.likelihoods = new double[after.length];
        double total = DoubleStream.of(weights).sum();
        for (int reply = 0; reply < after.length; reply++) {
            double likelihood = weights[reply] / total;
            if (loses.test(reply)) {
                trap.springs += likelihood;
            } else if (likelihood >= FOLLOWED && outcome(after[reply]) == Outcome.DRAW) {
                trap.likelihoods[trap.escapes.size()] = likelihood;
                trap.escapes.add(turn(after[reply]));
            }
        }
    }

    private Turn turn(long position) {
        Turn turn = knownTurns.get(position);
        if (turn == null) {
            turn = new Turn(position);
            knownTurns.put(position, turn);
            unexplored.add(turn);
        }
        return turn;
    }

    private boolean isWonInTime(long position, int ply) {
        return outcome(position) == Outcome.WIN
                && (pliesLeft == Integer.MAX_VALUE
                        || ply + table.value(position).plies().orElseThrow() <= pliesLeft);
    }

    private Outcome outcome(long position) {
        Outcome outcome = knownOutcomes.get(position);
        if (outcome == null) {
            outcome = table.outcome(position);
            knownOutcomes.put(position, outcome);
        }
        return outcome;
    }

    private long[] successors(long position) {
        long[] after = new long[mechanics.moves(position, moves)];
        Arrays.setAll(after, i -> canonical(PackedPosition.after(position, moves.get(i))));
        return after;
    }

    long canonical(long position) {
        return PackedPosition.canonical(position, mechanics.symmetries());
    }

    /** Sets each root's worth by expectimax: the opponent's replies are averaged, and we take our best move. */
    void evaluate(Aim aim) {
        for (int layer = horizon() - 1; layer >= 0; layer--) {
            // The nodes of earlier layers can be reached here too, with fewer moves to go.
            for (List<Trap> reached : traps.subList(0, layer + 1)) {
                for (Trap trap : reached) {
                    trap.worth = aim.of(trap.position, trap.springs, later(trap, aim, layer == horizon() - 1));
                }
            }
            for (List<Turn> reached : turns.subList(0, layer)) {
                for (Turn turn : reached) {
                    turn.worth = 0;
                    turn.traps.forEach(trap -> turn.worth = Math.max(turn.worth, trap.worth));
                }
            }
        }
    }

    private static double later(Trap trap, Aim aim, boolean atHorizon) {
        double sum = 0;
        for (int i = 0; i < trap.escapes.size(); i++) {
            Turn escape = trap.escapes.get(i);
            sum += trap.likelihoods[i] * (atHorizon ? aim.atHorizon(escape.position) : escape.worth);
        }
        return sum;
    }
}
