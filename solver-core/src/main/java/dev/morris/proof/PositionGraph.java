package dev.morris.proof;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.bitboard.Permutations;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The positions of a game and the moves between them, with mirror images merged. A node is the least {@link
 * Position#key} among a position's images under a certificate's symmetries. Not thread-safe. A key's bits are:
 *
 * <pre>
 *   bit 56         55..52        51..48        47..24        23..0
 *   Black's turn   White's hand  Black's hand  Black's men   White's men
 * </pre>
 */
final class PositionGraph {
    private static final int POINTS = (1 << 24) - 1;

    private final Mechanics rules;
    private final Permutations symmetries;

    /** A cache of {@link #leastFor}. */
    private final Long2LongMap leastSymmetries = new Long2LongOpenHashMap();

    private final MoveList moves = new MoveList();

    /** The symmetries leave out the identity, as a certificate does. */
    PositionGraph(Variant variant, List<List<Integer>> symmetries) {
        List<int[]> maps = new ArrayList<>();
        maps.add(IntStream.range(0, variant.board().size()).toArray());
        for (List<Integer> images : symmetries) {
            maps.add(images.stream().mapToInt(Integer::intValue).toArray());
        }
        this.rules = Mechanics.of(variant);
        this.symmetries = new Permutations(maps);
    }

    static Position position(Variant variant, long key) {
        return variant.position(
                men(key, Side.WHITE), men(key, Side.BLACK), turn(key), hand(key, Side.WHITE), hand(key, Side.BLACK));
    }

    static Side turn(long key) {
        return key >>> 56 == 0 ? Side.WHITE : Side.BLACK;
    }

    static int men(long key, Side side) {
        return (int) (side == Side.WHITE ? key : key >>> 24) & POINTS;
    }

    static int hand(long key, Side side) {
        return (int) (key >>> (side == Side.WHITE ? 52 : 48)) & 15;
    }

    long node(Position position) {
        return node(
                position.men(Side.WHITE),
                position.men(Side.BLACK),
                position.turn(),
                position.inHand(Side.WHITE),
                position.inHand(Side.BLACK));
    }

    /** Black's men are the higher bits, so only the symmetries that make them least need be tried. */
    private long node(int white, int black, Side turn, int whiteHand, int blackHand) {
        long least = Long.MAX_VALUE;
        for (long rest = leastFor(black); rest != 0; rest &= rest - 1) {
            int symmetry = Long.numberOfTrailingZeros(rest);
            least = Math.min(least, (long) symmetries.apply(symmetry, black) << 24 | symmetries.apply(symmetry, white));
        }
        return (long) ((turn == Side.WHITE ? 0 : 1 << 8) | whiteHand << 4 | blackHand) << 48 | least;
    }

    int leastImage(int men) {
        return symmetries.apply(Long.numberOfTrailingZeros(leastFor(men)), men);
    }

    /** A bit for each symmetry that gives these men their least image. */
    private long leastFor(int men) {
        long chosen = leastSymmetries.get(men);
        if (chosen == 0) {
            int least = Integer.MAX_VALUE;
            for (int symmetry = 0; symmetry < symmetries.count(); symmetry++) {
                int image = symmetries.apply(symmetry, men);
                chosen = (image < least ? 0 : chosen) | (image <= least ? 1L << symmetry : 0);
                least = Math.min(least, image);
            }
            leastSymmetries.put(men, chosen);
        }
        return chosen;
    }

    /** Lists the legal moves, in the order of {@link Position#moves}, and returns how many there are. */
    int moves(long key, MoveList out) {
        Side turn = turn(key);
        return rules.moves(men(key, turn), men(key, turn.opponent()), hand(key, turn), out);
    }

    long after(long key, int move) {
        Side turn = turn(key);
        int moved = PackedMove.moverAfter(move, men(key, turn));
        int left = PackedMove.waiterAfter(move, men(key, turn.opponent()));
        int hand = PackedMove.handAfter(move, hand(key, turn));
        return turn == Side.WHITE
                ? node(moved, left, Side.BLACK, hand, hand(key, Side.BLACK))
                : node(left, moved, Side.WHITE, hand(key, Side.WHITE), hand);
    }

    long[] successors(long key) {
        long[] successors = new long[moves(key, moves)];
        for (int i = 0; i < successors.length; i++) {
            successors[i] = after(key, moves.get(i));
        }
        return successors;
    }
}
