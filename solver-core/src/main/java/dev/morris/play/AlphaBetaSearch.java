package dev.morris.play;

import static dev.morris.bitboard.PackedPosition.mover;
import static dev.morris.bitboard.PackedPosition.moverHand;
import static dev.morris.bitboard.PackedPosition.waiter;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Ending;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.bitboard.PackedPosition;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.tablebase.Tablebase;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The search for one move of a {@link Strength}: negamax with iterative deepening, principal variation search, late
 * move reductions and a quiescence search of mills. Positions are {@link PackedPosition}s, moves are {@link
 * PackedMove}s, and scores are as {@link Score} says. Nothing is kept between moves, so only the clock can make two
 * searches differ.
 */
final class AlphaBetaSearch {
    /** The deepest search, and then a quiescence search that takes every man on the board. */
    static final int MOST_PLIES = SearchLimits.DEEPEST + 24;

    private static final int UNKNOWN = Integer.MIN_VALUE;
    private static final int NODES_BETWEEN_CLOCKS = 256;
    private static final int MOVES_UNREDUCED = 3;

    private final Position root;
    private final Mechanics mechanics;
    private final Evaluation evaluation;
    private final DrawRules drawRules;
    private final TranspositionTable transpositions = new TranspositionTable();
    private final List<MoveOrder> orders = new ArrayList<>();
    private final int[][] history = new int[2][MoveOrder.HISTORY_SIZE];
    private final Strength strength;
    private final SearchLimits limits;
    private final long mostNodes;
    private final @Nullable PackedTable endings;
    private final BooleanSupplier timeIsUp;
    private final Random random;
    private final long noiseSeed;

    private long nodes;
    private boolean stopped;

    /** {@code endings} is a partial table that lacks the game's position, and is probed after placements and captures. */
    AlphaBetaSearch(
            Game game,
            Strength strength,
            SearchLimits limits,
            @Nullable Tablebase endings,
            BooleanSupplier timeIsUp,
            Random random) {
        this.root = game.position();
        this.mechanics = Mechanics.of(root.variant());
        this.evaluation = new Evaluation(mechanics);
        this.drawRules = new DrawRules(game);
        this.strength = strength;
        this.limits = limits;
        this.mostNodes = limits.mostNodes();
        this.endings = endings == null ? null : new PackedTable(endings);
        this.timeIsUp = timeIsUp;
        this.random = random;
        this.noiseSeed = random.nextLong();
    }

    private record RootMove(Move move, int packed) {}

    Choice best(List<Move> candidates) {
        long position = root.key();
        List<RootMove> moves = shuffled(position, candidates);
        int deepest = moves.size() == 1 ? 1 : limits.depthOr(strength.depth());
        int score = Score.DRAW;
        int finished = 0;
        for (int depth = 1; depth <= deepest && !stopped && !isProven(score, finished); depth++) {
            transpositions.makeRoom(2 * nodes);
            int alpha = -Score.UNBOUNDED;
            for (int i = 0; i < moves.size() && !stopped; i++) {
                int move = moves.get(i).packed();
                int found = i == 0 ? Score.UNBOUNDED : scoreOf(move, position, depth, 0, alpha, alpha + 1);
                if (found > alpha) {
                    found = scoreOf(move, position, depth, 0, alpha, Score.UNBOUNDED);
                }
                if (found > alpha && !stopped) {
                    alpha = found;
                    score = found;
                    moves.add(0, moves.remove(i));
                }
            }
            finished = stopped ? finished : depth;
        }
        return Score.choice(moves.get(0).move(), score, finished, nodes);
    }

    private static boolean isProven(int score, int depth) {
        return Score.isDecisive(score) && Score.plies(score) <= depth;
    }

    /** The first of equal moves is played, so their order is the seed's choice. Captures lead, in case time is short. */
    private List<RootMove> shuffled(long position, List<Move> candidates) {
        MoveList packed = new MoveList();
        mechanics.moves(position, packed);
        List<Move> legal = root.moves();
        List<RootMove> moves = new ArrayList<>();
        for (Move move : candidates) {
            moves.add(new RootMove(move, packed.get(legal.indexOf(move))));
        }
        Collections.shuffle(moves, random);
        moves.sort((a, b) -> Boolean.compare(a.move().captures() == 0, b.move().captures() == 0));
        return moves;
    }

    /** A move's score for its maker. */
    private int scoreOf(int move, long position, int depth, int ply, int alpha, int beta) {
        long next = PackedPosition.after(position, move);
        boolean changesSector = PackedMove.captures(move) != 0 || PackedMove.action(move) == Action.PLACE;
        int known = changesSector ? probe(next, ply + 1) : UNKNOWN;
        return known != UNKNOWN ? -known : -search(next, depth - 1, ply + 1, -beta, -alpha);
    }

    /** The table's score, or {@link #UNKNOWN} if the table lacks the position or this strength may not read its value. */
    private int probe(long position, int ply) {
        if (endings == null || !endings.holds(position)) {
            return UNKNOWN;
        }
        int score = Score.of(endings.value(position), ply);
        stopped |= timeIsUp.getAsBoolean();
        if (Score.isDecisive(score) && drawRules.allowsEndAt(Score.plies(score))) {
            return Score.plies(score) <= strength.horizon() ? score : UNKNOWN;
        }
        return strength.readsWholeTable() ? Score.DRAW : UNKNOWN;
    }

    private int search(long position, int depth, int ply, int alpha, int beta) {
        stopped |= nodes >= mostNodes || (++nodes % NODES_BETWEEN_CLOCKS == 0 && timeIsUp.getAsBoolean());
        Ending ending = mechanics.ending(mover(position), waiter(position), moverHand(position));
        if (ending.isLoss()) {
            return Score.lostAt(ply);
        }
        if (ending != Ending.NONE || stopped || drawRules.drawsOnEntering(position, ply)) {
            return Score.DRAW;
        }
        if (depth <= 0) {
            int lead = evaluation.lead(position) + noise(position);
            return lead >= beta ? lead : quiesce(position, lead, ply, alpha, beta);
        }
        long key = drawRules.transpositionKey(position, ply);
        long entry = transpositions.get(key);
        if (TranspositionTable.settles(entry, depth, ply, alpha, beta)) {
            return TranspositionTable.score(entry, ply);
        }
        MoveOrder order = order(ply);
        int count = mechanics.moves(position, order.legal);
        int threats = evaluation.threats(waiter(position), mover(position) | waiter(position));
        order.rank(TranspositionTable.move(entry), threats);
        int best = -Score.UNBOUNDED;
        int bestMove = 0;
        for (int i = 0; i < count && best < beta && !stopped; i++) {
            int move = order.next();
            int floor = Math.max(alpha, best);
            boolean isQuiet = PackedMove.captures(move) == 0 && (threats >>> PackedMove.to(move) & 1) == 0;
            boolean reduces = isQuiet && i >= MOVES_UNREDUCED && depth > 2 && !Score.isDecisive(floor);
            // A later move is tried with a null window, at less depth first, and searched in full only if it may be
            // best.
            int score = Score.UNBOUNDED;
            if (reduces) {
                score = scoreOf(move, position, depth - 2, ply, floor, floor + 1);
            }
            if (score > floor && i > 0) {
                score = scoreOf(move, position, depth, ply, floor, floor + 1);
            }
            if (i == 0 || (score > floor && score < beta)) {
                score = scoreOf(move, position, depth, ply, floor, beta);
            }
            if (score > best) {
                best = score;
                bestMove = move;
            }
        }
        if (best >= beta) {
            order.recordCutoff(bestMove, depth);
        }
        transpositions.put(key, bestMove, best, depth, ply, alpha, beta);
        return best;
    }

    /** The mover may stand pat on its lead, or close a mill that takes a man or wins. */
    private int quiesce(long position, int lead, int ply, int alpha, int beta) {
        int mover = mover(position);
        if (evaluation.threats(mover, mover | waiter(position)) == 0) {
            return lead;
        }
        MoveList moves = order(ply).legal;
        int count = mechanics.moves(position, moves);
        int best = lead;
        for (int i = 0; i < count && best < beta && !stopped; i++) {
            int move = moves.get(i);
            if (PackedMove.captures(move) != 0 || mechanics.hasWon(PackedMove.moverAfter(move, mover))) {
                int floor = Math.max(alpha, best);
                best = Math.max(best, scoreOf(move, position, 0, ply, floor, beta));
            }
        }
        return best;
    }

    /** A low strength's error in a position. It is a hash, so that transpositions agree. */
    private int noise(long position) {
        long fraction = HashCommon.murmurHash3(position + noiseSeed) >>> 32;
        return (int) ((fraction * (2 * strength.noise() + 1)) >>> 32) - strength.noise();
    }

    private MoveOrder order(int ply) {
        while (orders.size() <= ply) {
            orders.add(new MoveOrder(history[orders.size() % 2]));
        }
        return orders.get(ply);
    }
}
