package dev.morris.bitboard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The ways to renumber a board's points that keep its lines and its mills. Number 0 is the identity. */
public final class Symmetries {
    private static final int STRIDE = 3 * 256;

    /** For each symmetry, each byte of a bitboard and each value of that byte, its image. */
    private final int[] images;

    /** For each symmetry, the image of each point. */
    private final List<int[]> maps = new ArrayList<>();

    /** Derives the symmetries from each point's neighbours and the mills. */
    public Symmetries(int[] neighbours, int[] mills) {
        extend(new int[neighbours.length], 0, 0, neighbours, mills, maps);
        images = new int[maps.size() * STRIDE];
        for (int symmetry = 0; symmetry < maps.size(); symmetry++) {
            for (int point = 0; point < neighbours.length; point++) {
                int table = symmetry * STRIDE + point / 8 * 256;
                int bit = 1 << (point % 8);
                int image = 1 << maps.get(symmetry)[point];
                for (int below = 0; below < bit; below++) {
                    images[table + bit + below] = images[table + below] | image;
                }
            }
        }
    }

    public int count() {
        return images.length / STRIDE;
    }

    public int apply(int symmetry, int men) {
        int table = symmetry * STRIDE;
        return images[table + (men & 255)]
                | images[table + 256 + (men >>> 8 & 255)]
                | images[table + 512 + (men >>> 16 & 255)];
    }

    /** The symmetry that undoes this one. */
    public int inverse(int symmetry) {
        int[] undo = new int[maps.get(symmetry).length];
        for (int point = 0; point < undo.length; point++) {
            undo[maps.get(symmetry)[point]] = point;
        }
        int inverse = 0;
        while (!Arrays.equals(maps.get(inverse), undo)) {
            inverse++;
        }
        return inverse;
    }

    /**
     * For each size of set, how many classes the symmetries divide those sets into. By Burnside's lemma that is the mean
     * number of sets that a symmetry keeps, and a set is kept when it is made of whole cycles.
     */
    public int[] classesBySize() {
        int points = maps.get(0).length;
        int[] classes = new int[points + 1];
        for (int[] map : maps) {
            int[] kept = new int[points + 1];
            kept[0] = 1;
            for (int point = 0, visited = 0; point < points; point++) {
                int cycle = 0;
                for (int next = point; (visited >>> next & 1) == 0; next = map[next]) {
                    visited |= 1 << next;
                    cycle++;
                }
                for (int size = points; cycle > 0 && size >= cycle; size--) {
                    kept[size] += kept[size - cycle];
                }
            }
            for (int size = 0; size <= points; size++) {
                classes[size] += kept[size];
            }
        }
        for (int size = 0; size <= points; size++) {
            classes[size] /= maps.size();
        }
        return classes;
    }

    /**
     * Tries every image for the next point. A point that touches an earlier one has few candidates,
     * and on these boards that prunes the search to a few thousand steps.
     */
    private static void extend(int[] map, int point, int used, int[] neighbours, int[] mills, List<int[]> found) {
        if (point == map.length) {
            if (keepsMills(map, mills)) {
                found.add(map.clone());
            }
            return;
        }
        int mustTouch = image(map, neighbours[point] & ((1 << point) - 1));
        int candidates = mustTouch == 0 ? (1 << map.length) - 1 : neighbours[Integer.numberOfTrailingZeros(mustTouch)];
        for (int rest = candidates & ~used; rest != 0; rest &= rest - 1) {
            int target = Integer.numberOfTrailingZeros(rest);
            if ((neighbours[target] & used) == mustTouch
                    && Integer.bitCount(neighbours[target]) == Integer.bitCount(neighbours[point])) {
                map[point] = target;
                extend(map, point + 1, used | 1 << target, neighbours, mills, found);
            }
        }
    }

    private static boolean keepsMills(int[] map, int[] mills) {
        int kept = 0;
        for (int mill : mills) {
            int image = image(map, mill);
            for (int other : mills) {
                kept += image == other ? 1 : 0;
            }
        }
        return kept == mills.length;
    }

    private static int image(int[] map, int men) {
        int image = 0;
        for (int rest = men; rest != 0; rest &= rest - 1) {
            image |= 1 << map[Integer.numberOfTrailingZeros(rest)];
        }
        return image;
    }
}
