package dev.morris.proof;

import static dev.morris.bitboard.PackedPosition.black;
import static dev.morris.bitboard.PackedPosition.blackHand;
import static dev.morris.bitboard.PackedPosition.white;
import static dev.morris.bitboard.PackedPosition.whiteHand;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedPosition;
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
 * Position#key} among a position's images under a certificate's symmetries. Not thread-safe.
 */
final class PositionGraph {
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
        return variant.position(white(key), black(key), turn(key), whiteHand(key), blackHand(key));
    }

    static Side turn(long key) {
        return PackedPosition.blackMoves(key) ? Side.BLACK : Side.WHITE;
    }

    /** Black's men are the higher bits, so only the symmetries that make them least need be tried. */
    long node(long key) {
        long least = Long.MAX_VALUE;
        for (long rest = leastFor(black(key)); rest != 0; rest &= rest - 1) {
            least = Math.min(least, PackedPosition.image(key, symmetries, Long.numberOfTrailingZeros(rest)));
        }
        return least;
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

    long[] successors(long key) {
        long[] successors = new long[rules.moves(key, moves)];
        for (int i = 0; i < successors.length; i++) {
            successors[i] = node(PackedPosition.after(key, moves.get(i)));
        }
        return successors;
    }
}
