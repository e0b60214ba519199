package dev.morris.play;

import dev.morris.bitboard.Ending;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.tablebase.Tablebase;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One move's search, on bitboards: iterative deepening of a principal variation search with late move reductions, which
 * follows mills beyond its depth. Nothing is kept between moves, so only the clock can make two searches differ.
 */
final class Search {
    /** A variant's men allow no more captures than this leaves beyond the deepest search. */
    static final int MOST_PLIES = Limits.DEEPEST + 24;

    private static final int UNKNOWN = Integer.MIN_VALUE;
    private static final int NODES_BETWEEN_CLOCKS = 256;
    private static final int MOVES_UNREDUCED = 3;

    private final Position root;
    private final Mechanics mechanics;
    private final Evaluation evaluation;
    private final DrawRules drawRules;
    private final Transpositions transpositions = new Transpositions();
    private final List<MoveOrder> orders = new ArrayList<>();
    private final int[][] history = new int[2][MoveOrder.HISTORY_SIZE];
    private final Strength strength;
    private final Limits limits;
    private final long mostNodes;
    private final @Nullable Tablebase endings;
    private final BooleanSupplier timeIsUp;
    private final Random random;
    private final long noiseSeed;

    private long nodes;
    private boolean stopped;

    /** The table is probed wherever the men change, so it is of use only if it does not hold the game's position. */
    Search(
            Game game,
            Strength strength,
            Limits limits,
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
        this.endings = endings;
        this.timeIsUp = timeIsUp;
        this.random = random;
        this.noiseSeed = random.nextLong();
    }

    private record RootMove(Move move, int packed) {}

    Choice best(List<Move> candidates) {
        Side turn = root.turn();
        int mover = root.men(turn);
        int waiter = root.men(turn.opponent());
        int moverHand = root.inHand(turn);
        int waiterHand = root.inHand(turn.opponent());
        List<RootMove> moves = shuffled(candidates);
        int deepest = moves.size() == 1 ? 1 : limits.depthOr(strength.depth());
        int score = Score.DRAW;
        int finished = 0;
        for (int depth = 1; depth <= deepest && !stopped && !isProven(score, finished); depth++) {
            transpositions.makeRoom(2 * nodes);
            int alpha = -Score.UNBOUNDED;
            for (int i = 0; i < moves.size() && !stopped; i++) {
                int move = moves.get(i).packed();
                int found = i == 0
                        ? Score.UNBOUNDED
                        : after(move, mover, waiter, moverHand, waiterHand, depth, 0, alpha, alpha + 1);
                if (found > alpha) {
                    found = after(move, mover, waiter, moverHand, waiterHand, depth, 0, alpha, Score.UNBOUNDED);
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
    private List<RootMove> shuffled(List<Move> candidates) {
        MoveList packed = new MoveList();
        mechanics.moves(root.men(root.turn()), root.men(root.turn().opponent()), root.inHand(root.turn()), packed);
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
    private int after(
            int move, int mover, int waiter, int moverHand, int waiterHand, int depth, int ply, int alpha, int beta) {
        int moved = PackedMove.moverAfter(move, mover);
        int next = PackedMove.waiterAfter(move, waiter);
        int hand = PackedMove.handAfter(move, moverHand);
        boolean menChanged = next != waiter || hand != moverHand;
        int known = menChanged ? probe(next, moved, waiterHand, hand, ply + 1) : UNKNOWN;
        return known != UNKNOWN ? -known : -search(next, moved, waiterHand, hand, depth - 1, ply + 1, -beta, -alpha);
    }

    private int probe(int mover, int waiter, int moverHand, int waiterHand, int ply) {
        Side turn = ply % 2 == 0 ? root.turn() : root.turn().opponent();
        boolean isWhite = turn == Side.WHITE;
        int white = isWhite ? mover : waiter;
        int black = isWhite ? waiter : mover;
        int whiteHand = isWhite ? moverHand : waiterHand;
        int blackHand = isWhite ? waiterHand : moverHand;
        if (endings == null || !endings.holds(white, black, turn, whiteHand, blackHand)) {
            return UNKNOWN;
        }
        int score = Score.of(endings.probe(white, black, turn, whiteHand, blackHand), ply);
        stopped |= timeIsUp.getAsBoolean();
        if (Score.isDecisive(score) && drawRules.allowsEndAt(Score.plies(score))) {
            return Score.plies(score) <= strength.horizon() ? score : UNKNOWN;
        }
        return strength.readsWholeTable() ? Score.DRAW : UNKNOWN;
    }

    private int search(int mover, int waiter, int moverHand, int waiterHand, int depth, int ply, int alpha, int beta) {
        stopped |= nodes >= mostNodes || (++nodes % NODES_BETWEEN_CLOCKS == 0 && timeIsUp.getAsBoolean());
        Ending ending = mechanics.ending(mover, waiter, moverHand);
        if (ending.isLoss()) {
            return Score.lostAt(ply);
        }
        long key = DrawRules.key(mover, waiter, moverHand, waiterHand, ply);
        if (ending != Ending.NONE || stopped || drawRules.drawsOnEntering(key, ply)) {
            return Score.DRAW;
        }
        if (depth <= 0) {
            int lead = evaluation.lead(mover, waiter, moverHand, waiterHand) + noise(key);
            return lead >= beta ? lead : closeMills(mover, waiter, moverHand, waiterHand, lead, ply, alpha, beta);
        }
        key = drawRules.transpositionKey(key, ply);
        long entry = transpositions.get(key);
        if (Transpositions.settles(entry, depth, ply, alpha, beta)) {
            return Transpositions.score(entry, ply);
        }
        MoveOrder order = order(ply);
        int count = mechanics.moves(mover, waiter, moverHand, order.legal);
        int threats = evaluation.gaps(waiter, mover | waiter);
        order.rank(Transpositions.move(entry), threats);
        int best = -Score.UNBOUNDED;
        int bestMove = 0;
        for (int i = 0; i < count && best < beta && !stopped; i++) {
            int move = order.next();
            int floor = Math.max(alpha, best);
            boolean isQuiet = PackedMove.captures(move) == 0 && (threats >>> PackedMove.to(move) & 1) == 0;
            boolean reduces = isQuiet && i >= MOVES_UNREDUCED && depth > 2 && !Score.isDecisive(floor);
            int score = Score.UNBOUNDED;
            if (reduces) {
                score = after(move, mover, waiter, moverHand, waiterHand, depth - 2, ply, floor, floor + 1);
            }
            if (score > floor && i > 0) {
                score = after(move, mover, waiter, moverHand, waiterHand, depth, ply, floor, floor + 1);
            }
            if (i == 0 || (score > floor && score < beta)) {
                score = after(move, mover, waiter, moverHand, waiterHand, depth, ply, floor, beta);
            }
            if (score > best) {
                best = score;
                bestMove = move;
            }
        }
        if (best >= beta) {
            order.reward(bestMove, depth);
        }
        transpositions.put(key, bestMove, best, depth, ply, alpha, beta);
        return best;
    }

    /** Quiescence: the mover may keep the lead that it has, or close a mill that takes a man or wins. */
    private int closeMills(
            int mover, int waiter, int moverHand, int waiterHand, int lead, int ply, int alpha, int beta) {
        if (evaluation.gaps(mover, mover | waiter) == 0) {
            return lead;
        }
        MoveList moves = order(ply).legal;
        int count = mechanics.moves(mover, waiter, moverHand, moves);
        int best = lead;
        for (int i = 0; i < count && best < beta && !stopped; i++) {
            int move = moves.get(i);
            if (PackedMove.captures(move) != 0 || mechanics.hasWon(PackedMove.moverAfter(move, mover))) {
                int floor = Math.max(alpha, best);
                best = Math.max(best, after(move, mover, waiter, moverHand, waiterHand, 0, ply, floor, beta));
            }
        }
        return best;
    }

    /** The same for a position however it is reached, so that transpositions agree. */
    private int noise(long key) {
        long fraction = HashCommon.murmurHash3(key + noiseSeed) >>> 32;
        return (int) ((fraction * (2 * strength.noise() + 1)) >>> 32) - strength.noise();
    }

    private MoveOrder order(int ply) {
        while (orders.size() <= ply) {
            orders.add(new MoveOrder(history[orders.size() % 2]));
        }
        return orders.get(ply);
    }
}
