package dev.morris.tablebase;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Action;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.text.Text;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/**
 * A table's values for one set of men, corrected as more and more positions are made to end the game in a draw.
 *
 * <p>Such an ending can only lengthen a win or turn it into a draw, so this is a decremental shortest-path problem. It
 * is solved as in Ramalingam and Reps's DynamicSWSF-FP: nodes whose moves may no longer bear out their distance are
 * examined nearest first. One that fails becomes unproved, and gets its new distance when that distance's turn comes.
 * Only changed nodes pass work on to their predecessors, and a query stops at its own distance. The search reads
 * only the table's losses, as a stored table has to work each win out from its moves.
 *
 * <p>A node is the side to move, the mover's men and the waiter's, 24 bits apart. Distances are {@link PackedValue codes} of
 * any size. Not thread-safe, and of no further use once it has thrown.
 */
final class Detours {
    private static final long BLACK_TO_MOVE = 1L << 48;
    private static final int POINTS = (1 << 24) - 1;

    /** No win or loss is proved so far. Once there is no suspect left, that is a draw. */
    private static final int UNPROVED = Integer.MAX_VALUE;

    private static final int UNCHANGED = -1;

    private final ValueSource values;
    private final Mechanics mechanics;
    private final int mostChanged;
    private final int whiteHand;
    private final int blackHand;
    private final MoveList moves = new MoveList();

    /** The codes that differ from the table's. {@link PackedValue#DRAW} marks an ending. */
    private final Long2IntMap changed = new Long2IntOpenHashMap();

    /** Each node that may be wrong, under a code no greater than its present one or its right one. */
    private final TreeMap<Integer, LongSet> suspects = new TreeMap<>();

    /** Corrects the positions that have as many men as this one, on the board and in each hand. */
    Detours(ValueSource values, Position position, int mostChanged) {
        this.values = values;
        this.mostChanged = mostChanged;
        this.mechanics = values.index.mechanics();
        this.whiteHand = position.inHand(Side.WHITE);
        this.blackHand = position.inHand(Side.BLACK);
        changed.defaultReturnValue(UNCHANGED);
    }

    void endInDraw(Position position) {
        long node = node(position);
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
        long node = node(position);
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

    /** A win rests on its quickest moves, and a loss on all of them. */
    private void doubtPredecessors(long node, int oldCode) {
        for (long predecessor : predecessors(node)) {
            suspect(predecessor, PackedValue.isLoss(oldCode) ? oldCode + 1 : provedLoss(predecessor));
        }
    }

    /** Stops at the first move that wins by {@code bound}. */
    private int quickestWin(long node, int bound) {
        int quickest = UNPROVED;
        for (int i = moves(node) - 1; i >= 0 && quickest >= bound; i--) {
            int move = moves.get(i);
            quickest = Math.min(
                    quickest,
                    isQuiet(move)
                            ? provedLoss(after(node, move))
                            : tableLoss(
                                    after(node, move), waiterHand(node), PackedMove.handAfter(move, moverHand(node))));
        }
        return quickest == UNPROVED ? UNPROVED : quickest + 1;
    }

    /** Distances only grow, so a loss is as long as the table says unless a changed move makes it longer. */
    private int slowestLoss(long node) {
        int slowest = tableLoss(node, moverHand(node), waiterHand(node));
        for (int i = moves(node) - 1; i >= 0 && slowest != UNPROVED; i--) {
            int code = isQuiet(moves.get(i)) ? changed.get(after(node, moves.get(i))) : UNCHANGED;
            slowest = code == PackedValue.DRAW || code == UNPROVED ? UNPROVED : Math.max(slowest, code + 1);
        }
        return slowest;
    }

    /** The node's code if it is a loss, or else {@link #UNPROVED}. */
    private int provedLoss(long node) {
        int code = changed.get(node);
        return code == UNCHANGED
                ? tableLoss(node, moverHand(node), waiterHand(node))
                : PackedValue.isLoss(code) ? code : UNPROVED;
    }

    private int tableLoss(long node, int moverHand, int waiterHand) {
        Sector sector = values.index.sector(
                Integer.bitCount(mover(node)), Integer.bitCount(waiter(node)), moverHand, waiterHand);
        int code = sector == null ? PackedValue.LOST : values.loss(sector, sector.cell(mover(node), waiter(node)));
        return PackedValue.isLoss(code) && code != PackedValue.NOT_LOST ? code : UNPROVED;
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

    private int moves(long node) {
        return mechanics.moves(mover(node), waiter(node), moverHand(node), moves);
    }

    /** Whether a move keeps the numbers of men. */
    private static boolean isQuiet(int move) {
        return PackedMove.capture(move) == PackedMove.NONE && PackedMove.action(move) == Action.MOVE;
    }

    private static long after(long node, int move) {
        return turned(node, PackedMove.waiterAfter(move, waiter(node)), PackedMove.moverAfter(move, mover(node)));
    }

    /** Leaves out those in which the side to move already has a winning line, as they cannot occur. */
    private long[] predecessors(long node) {
        long[] nodes = new long[mechanics.quietUnmoves(mover(node), waiter(node), waiterHand(node), moves)];
        int count = 0;
        for (int i = 0; i < nodes.length; i++) {
            int before = PackedMove.moverAfter(moves.get(i), waiter(node));
            if (!mechanics.hasWon(before)) {
                nodes[count++] = turned(node, before, mover(node));
            }
        }
        return Arrays.copyOf(nodes, count);
    }

    private int current(long node) {
        int code = changed.get(node);
        return code != UNCHANGED ? code : values.code(mover(node), waiter(node), moverHand(node), waiterHand(node));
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
