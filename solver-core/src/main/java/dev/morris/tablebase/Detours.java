package dev.morris.tablebase;

import static dev.morris.bitboard.PackedPosition.after;
import static dev.morris.bitboard.PackedPosition.mover;
import static dev.morris.bitboard.PackedPosition.waiter;
import static dev.morris.bitboard.PackedPosition.waiterHand;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedPosition;
import dev.morris.index.PackedValue;
import dev.morris.rules.Position;
import dev.morris.text.Text;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/**
 * Corrects a table's values when some positions end the game in a draw, as a repeated position does. More such
 * positions can be added at any time. It covers only positions with the same numbers of men.
 *
 * <p>A drawn position can only lengthen a win or a loss, or turn it into a draw. So this is a decremental shortest-path
 * problem, solved as in Ramalingam and Reps's DynamicSWSF-FP. A <em>suspect</em> is a node whose distance may now be
 * wrong. Suspects are tested against their moves, shortest distance first. One that fails is marked {@link #UNPROVED},
 * and is tested again when the search reaches its new distance. Only a node that changes makes its predecessors
 * suspects. A query stops once the search has passed the distance of the node asked about.
 *
 * <p>The search reads only the table's losses, because a stored table has to work out each win from its moves.
 *
 * <p>A node is a {@link PackedPosition}. Distances are {@link PackedValue codes}, and may exceed a byte. The class is not thread-safe, and
 * an instance cannot be used after it has thrown.
 */
final class Detours {
    /** The code of a node with no proved win or loss so far. When no suspect is left, such a node is a draw. */
    private static final int UNPROVED = Integer.MAX_VALUE;

    private static final int UNCHANGED = -1;

    private final ValueSource values;
    private final Mechanics mechanics;
    private final int mostChanged;
    private final MoveList moves = new MoveList();

    /** The codes that differ from the table's. {@link PackedValue#DRAW} marks a node given to {@link #endInDraw}. */
    private final Long2IntMap changed = new Long2IntOpenHashMap();

    /** The suspects, by the code at which to test them. That code is never above a node's current or correct code. */
    private final TreeMap<Integer, LongSet> suspects = new TreeMap<>();

    Detours(ValueSource values, int mostChanged) {
        this.values = values;
        this.mostChanged = mostChanged;
        this.mechanics = values.index.mechanics();
        changed.defaultReturnValue(UNCHANGED);
    }

    void endInDraw(Position position) {
        long node = position.key();
        int code = current(node);
        if (code != PackedValue.DRAW) {
            change(node, PackedValue.DRAW);
        }
        if (code != PackedValue.DRAW && code != UNPROVED) {
            doubtPredecessors(node, code);
        }
    }

    /** The exact code of a position. */
    int code(Position position) {
        long node = position.key();
        while (!suspects.isEmpty() && suspects.firstKey() <= current(node)) {
            Map.Entry<Integer, LongSet> nearest = suspects.pollFirstEntry();
            for (long suspect : nearest.getValue().toLongArray()) {
                examine(suspect, nearest.getKey());
            }
        }
        int code = current(node);
        return code == UNPROVED ? PackedValue.DRAW : code;
    }

    /** Tests whether a node's moves give it the code {@code bound}. Every smaller code is exact by now. */
    private void examine(long node, int bound) {
        int code = changed.get(node);
        if (code != UNCHANGED && code < bound) {
            return;
        }
        int byMoves = PackedValue.isLoss(bound) ? slowestLoss(node) : quickestWin(node, bound);
        if (byMoves > bound) {
            if (code != UNPROVED) {
                change(node, UNPROVED);
                doubtPredecessors(node, bound);
            }
            suspect(node, byMoves);
        } else if (code == UNPROVED) {
            change(node, bound);
            for (long predecessor : predecessors(node)) {
                if (changed.get(predecessor) == UNPROVED) {
                    suspect(predecessor, bound + 1);
                }
            }
        }
    }

    /**
     * Makes suspects of the predecessors whose codes may depend on a changed node. If the node was lost, they may have
     * won by moving to it. If it was won, those that are lost may now last longer, or draw.
     */
    private void doubtPredecessors(long node, int oldCode) {
        for (long predecessor : predecessors(node)) {
            suspect(predecessor, PackedValue.isLoss(oldCode) ? oldCode + 1 : provedLoss(predecessor));
        }
    }

    /** The code of the node's quickest win, or {@link #UNPROVED}. It stops at the first win within {@code bound}. */
    private int quickestWin(long node, int bound) {
        int quickest = UNPROVED;
        for (int i = mechanics.moves(node, moves) - 1; i >= 0 && quickest >= bound; i--) {
            quickest = Math.min(quickest, provedLoss(after(node, moves.get(i))));
        }
        return quickest == UNPROVED ? UNPROVED : quickest + 1;
    }

    /**
     * The code of the node's loss, or {@link #UNPROVED}. Distances only grow, so it is the table's code unless a move
     * leads to a changed node.
     */
    private int slowestLoss(long node) {
        int slowest = tableLoss(node);
        for (int i = mechanics.moves(node, moves) - 1; i >= 0 && slowest != UNPROVED; i--) {
            int code = changed.get(after(node, moves.get(i)));
            slowest = code == PackedValue.DRAW || code == UNPROVED ? UNPROVED : Math.max(slowest, code + 1);
        }
        return slowest;
    }

    /** The node's code if it is a loss, or else {@link #UNPROVED}. */
    private int provedLoss(long node) {
        int code = changed.get(node);
        return code == UNCHANGED ? tableLoss(node) : PackedValue.isLoss(code) ? code : UNPROVED;
    }

    private int tableLoss(long node) {
        int code = values.loss(node);
        return PackedValue.isLoss(code) ? code : UNPROVED;
    }

    private void suspect(long node, int bound) {
        if (bound != UNPROVED) {
            suspects.computeIfAbsent(bound, unused -> new LongOpenHashSet()).add(node);
        }
    }

    private void change(long node, int code) {
        changed.put(node, code);
        if (changed.size() > mostChanged) {
            throw new InvalidInputException(
                    "the positions that this game repeats change the values of over " + Text.number(mostChanged)
                            + " others, which is the limit for rating a game; its positions can still be rated alone");
        }
    }

    /** The nodes with a quiet move to this one. It skips those whose mover already has a winning line. */
    private long[] predecessors(long node) {
        long[] nodes = new long[mechanics.quietUnmoves(mover(node), waiter(node), waiterHand(node), moves)];
        int count = 0;
        for (int i = 0; i < nodes.length; i++) {
            long before = PackedPosition.before(node, moves.get(i));
            if (!mechanics.hasWon(mover(before))) {
                nodes[count++] = before;
            }
        }
        return Arrays.copyOf(nodes, count);
    }

    private int current(long node) {
        int code = changed.get(node);
        return code != UNCHANGED ? code : values.code(node);
    }
}
