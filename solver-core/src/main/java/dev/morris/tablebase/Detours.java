package dev.morris.tablebase;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Action;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.index.Code;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.text.Text;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Map;
import java.util.TreeMap;

/**
 * A table's values for one set of men, corrected as more and more positions are made to end the game in a draw.
 *
 * <p>Such an ending can only lengthen a win or turn it into a draw, so this is a decremental shortest-path problem. It
 * is solved as in Ramalingam and Reps's DynamicSWSF-FP: nodes whose moves may no longer bear out their distance are
 * examined nearest first. One that fails becomes unproved, and gets its new distance when that distance's turn comes.
 * Only changed nodes pass work on to their predecessors, and a query stops at its own distance.
 *
 * <p>A node is the side to move, the mover's men and the waiter's, 24 bits apart. Distances are {@link Code codes} of
 * any size. Not thread-safe, and of no further use once it has thrown.
 */
final class Detours {
    private static final long BLACK_TO_MOVE = 1L << 48;
    private static final int POINTS = (1 << 24) - 1;

    /** No win or loss is proved so far. Once there is no suspect left, that is a draw. */
    private static final int UNPROVED = Integer.MAX_VALUE;

    private static final int UNCHANGED = -1;

    private final Cells cells;
    private final Mechanics mechanics;
    private final int mostChanged;
    private final int whiteHand;
    private final int blackHand;
    private final MoveList moves = new MoveList();

    /** The codes that differ from the table's. {@link Code#DRAW} marks an ending. */
    private final Long2IntMap changed = new Long2IntOpenHashMap();

    /** Each node that may be wrong, under a code no greater than its present one or its right one. */
    private final TreeMap<Integer, LongSet> suspects = new TreeMap<>();

    /** Corrects the positions that have as many men as this one, on the board and in each hand. */
    Detours(Cells cells, Position position, int mostChanged) {
        this.cells = cells;
        this.mostChanged = mostChanged;
        this.mechanics = cells.index.mechanics();
        this.whiteHand = position.inHand(Side.WHITE);
        this.blackHand = position.inHand(Side.BLACK);
        changed.defaultReturnValue(UNCHANGED);
    }

    void endInDraw(Position position) {
        long node = node(position);
        int code = current(node);
        if (code != Code.DRAW) {
            change(node, Code.DRAW);
            doubtPredecessors(node, code);
        }
    }

    /** The exact code of a position. */
    int code(Position position) {
        long node = node(position);
        while (!suspects.isEmpty() && suspects.firstKey() <= current(node)) {
            Map.Entry<Integer, LongSet> nearest = suspects.pollFirstEntry();
            for (long suspect : nearest.getValue().toLongArray()) {
                examine(suspect, nearest.getKey());
            }
        }
        return current(node) == UNPROVED ? Code.DRAW : current(node);
    }

    /** Every code below {@code level} is exact by now. */
    private void examine(long node, int level) {
        int code = current(node);
        if (code < level) {
            return;
        }
        int byMoves = Code.isLoss(level) ? slowestLoss(node) : quickestWin(node, level);
        if (byMoves == code) {
            return;
        }
        if (byMoves == level) {
            change(node, level);
            for (long predecessor : predecessors(node)) {
                if (changed.get(predecessor) == UNPROVED) {
                    suspect(predecessor, level + 1);
                }
            }
            return;
        }
        if (code != UNPROVED) {
            change(node, UNPROVED);
            doubtPredecessors(node, code);
        }
        if (byMoves != UNPROVED) {
            suspect(node, byMoves);
        }
    }

    /** A loss rests on all of its moves, and a win on its quickest. */
    private void doubtPredecessors(long node, int oldCode) {
        if (oldCode == UNPROVED) {
            return;
        }
        for (long predecessor : predecessors(node)) {
            int code = current(predecessor);
            if (Code.isLoss(oldCode) ? code == oldCode + 1 : isProvedLoss(code) && code > oldCode) {
                suspect(predecessor, code);
            }
        }
    }

    private int quickestWin(long node, int soonest) {
        int best = UNPROVED;
        for (int i = moves(node) - 1; i >= 0 && best > soonest; i--) {
            int code = after(node, moves.get(i));
            best = isProvedLoss(code) ? Math.min(best, code + 1) : best;
        }
        return best;
    }

    private int slowestLoss(long node) {
        int best = Code.LOST;
        for (int i = moves(node) - 1; i >= 0; i--) {
            int code = after(node, moves.get(i));
            if (code == Code.DRAW || code == UNPROVED || Code.isLoss(code)) {
                return UNPROVED;
            }
            best = Math.max(best, code + 1);
        }
        return best;
    }

    private static boolean isProvedLoss(int code) {
        return code != UNPROVED && Code.isLoss(code);
    }

    private void suspect(long node, int level) {
        suspects.computeIfAbsent(level, unused -> new LongOpenHashSet()).add(node);
    }

    private void change(long node, int code) {
        changed.put(node, code);
        if (changed.size() > mostChanged) {
            throw new InvalidInputException(
                    "the positions that this game repeats change the values of over " + Text.number(mostChanged)
                            + " others, which is the limit for rating a game; its positions can still be rated alone");
        }
    }

    private int moves(long node) {
        return mechanics.moves(mover(node), waiter(node), moverHand(node), moves);
    }

    private int after(long node, int move) {
        return PackedMove.capture(move) == PackedMove.NONE && PackedMove.action(move) == Action.MOVE
                ? current(turned(node, waiter(node), PackedMove.moverAfter(move, mover(node))))
                : cells.codeAfter(move, mover(node), waiter(node), moverHand(node), waiterHand(node));
    }

    private long[] predecessors(long node) {
        long[] nodes = new long[mechanics.quietUnmoves(mover(node), waiter(node), waiterHand(node), moves)];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = turned(node, PackedMove.moverAfter(moves.get(i), waiter(node)), mover(node));
        }
        return nodes;
    }

    private int current(long node) {
        int code = changed.get(node);
        return code != UNCHANGED ? code : cells.code(mover(node), waiter(node), moverHand(node), waiterHand(node));
    }

    private int moverHand(long node) {
        return node >= BLACK_TO_MOVE ? blackHand : whiteHand;
    }

    private int waiterHand(long node) {
        return node >= BLACK_TO_MOVE ? whiteHand : blackHand;
    }

    private static long node(Position position) {
        Side turn = position.turn();
        return (turn == Side.BLACK ? BLACK_TO_MOVE : 0)
                | (long) position.men(turn) << 24
                | position.men(turn.opponent());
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
