package dev.morris.tablebase;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.index.Code;
import dev.morris.rules.Game;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongRBTreeSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSortedSet;

/**
 * Corrects a table's values for a game in which some positions have already occurred twice.
 *
 * <p>Reaching one of those now draws. Positions seen once do not matter, as a quickest win repeats nothing. So the
 * exact values are those of the same game with a few more drawn endings, and they differ only where a table's win or
 * loss rested on one. That region is found by un-moving from the repeated positions, and is then solved again.
 *
 * <p>A node is a position with empty hands: the side to move, the mover's men and the waiter's, 24 bits apart.
 */
final class RepetitionRule {
    private static final int NODE_BITS = 49;
    private static final long BLACK_TO_MOVE = 1L << 48;
    private static final int POINTS = (1 << 24) - 1;

    private final Cells cells;
    private final Mechanics mechanics;
    private final MoveList moves = new MoveList();
    private final LongSet repeated = new LongOpenHashSet();

    /** The region's codes: draws, until a win or loss is proved again. */
    private final Long2IntMap region = new Long2IntOpenHashMap();

    RepetitionRule(Cells cells, Game game) {
        this.cells = cells;
        this.mechanics = cells.index.mechanics();
        Position now = game.position();
        for (Game past = game; past.plies() > 0 && canRecur(past.position(), now); past = past.undo()) {
            if (game.occurrences(past.position()) > 1 && cells.code(past.position()) != Code.DRAW) {
                repeated.add(node(past.position()));
            }
        }
        findRegion();
        solveRegion();
    }

    int code(Position position) {
        return position.isPlacing() ? cells.code(position) : code(node(position));
    }

    private static boolean canRecur(Position past, Position now) {
        return !past.isPlacing() && menOnBoard(past) == menOnBoard(now);
    }

    private static int menOnBoard(Position position) {
        return Integer.bitCount(position.men(Side.WHITE) | position.men(Side.BLACK));
    }

    /** A loss is in doubt once any of its moves is, and a win once all its quickest moves are. */
    private void findRegion() {
        LongList doubted = new LongArrayList(repeated);
        for (int i = 0; i < doubted.size(); i++) {
            region.put(doubted.getLong(i), Code.DRAW);
        }
        for (int i = 0; i < doubted.size(); i++) {
            for (long parent : parents(doubted.getLong(i))) {
                int known = code(parent);
                if (known != Code.DRAW && bestMove(parent) != known) {
                    region.put(parent, Code.DRAW);
                    doubted.add(parent);
                }
            }
        }
    }

    /** Settles the region's wins and losses nearest first, so that each is final when it is taken. */
    private void solveRegion() {
        LongSortedSet candidates = new LongRBTreeSet();
        for (long node : region.keySet().toLongArray()) {
            propose(node, candidates);
        }
        while (!candidates.isEmpty()) {
            long nearest = candidates.firstLong();
            candidates.remove(nearest);
            long node = nearest & ((1L << NODE_BITS) - 1);
            if (region.get(node) == Code.DRAW) {
                region.put(node, (int) (nearest >>> NODE_BITS));
                for (long parent : parents(node)) {
                    propose(parent, candidates);
                }
            }
        }
    }

    private void propose(long node, LongSortedSet candidates) {
        boolean open = region.getOrDefault(node, Code.LOST) == Code.DRAW && !repeated.contains(node);
        int code = open ? bestMove(node) : Code.DRAW;
        if (code != Code.DRAW) {
            candidates.add((long) code << NODE_BITS | node);
        }
    }

    private int bestMove(long node) {
        int best = Code.NO_MOVE_SCORE;
        for (int i = mechanics.moves(mover(node), waiter(node), 0, moves) - 1; i >= 0; i--) {
            int next = PackedMove.waiterAfter(moves.get(i), waiter(node));
            best = Math.max(
                    best, Code.score(code(turned(node, next, PackedMove.moverAfter(moves.get(i), mover(node))))));
        }
        return Code.ofBestScore(best);
    }

    /** The nodes one quiet move earlier: the waiter steps back with a man that is in no mill. */
    private long[] parents(long node) {
        LongList parents = new LongArrayList();
        int milled = mechanics.milled(waiter(node));
        for (int i = mechanics.moves(/* mover= */ waiter(node), /* waiter= */ mover(node), 0, moves) - 1; i >= 0; i--) {
            if ((milled >>> PackedMove.from(moves.get(i)) & 1) == 0) {
                parents.add(turned(node, PackedMove.moverAfter(moves.get(i), waiter(node)), mover(node)));
            }
        }
        return parents.toLongArray();
    }

    private int code(long node) {
        return region.containsKey(node) ? region.get(node) : cells.code(mover(node), waiter(node), 0, 0);
    }

    private static long node(Position position) {
        long turn = position.turn() == Side.BLACK ? BLACK_TO_MOVE : 0;
        return turn
                | (long) position.men(position.turn()) << 24
                | position.men(position.turn().opponent());
    }

    private static long turned(long node, int mover, int waiter) {
        return (~node & BLACK_TO_MOVE) | (long) mover << 24 | waiter;
    }

    private static int mover(long node) {
        return (int) (node >>> 24) & POINTS;
    }

    private static int waiter(long node) {
        return (int) node & POINTS;
    }
}
