package dev.morris.bitboard;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Some permutations of the points, each applied to a whole bitboard in three table look-ups. */
public final class Permutations {
    /** The table entries of one permutation: 256 for each of a bitboard's three bytes. */
    private static final int STRIDE = 3 * 256;

    /** For each permutation, the image of each point. */
    private final List<int[]> maps;

    /** For each permutation, each byte of a bitboard and each value of that byte, its image. */
    private final int[] images;

    public Permutations(List<int[]> maps) {
        this.maps = maps;
        this.images = new int[maps.size() * STRIDE];
        for (int which = 0; which < maps.size(); which++) {
            int[] map = maps.get(which);
            for (int point = 0; point < map.length; point++) {
                int table = which * STRIDE + point / 8 * 256;
                int bit = 1 << (point % 8);
                for (int below = 0; below < bit; below++) {
                    images[table + bit + below] = images[table + below] | 1 << map[point];
                }
            }
        }
    }

    public static Permutations of(int[] map) {
        return new Permutations(Collections.singletonList(map));
    }

    public int count() {
        return images.length / STRIDE;
    }

    /** The image of a bitboard under one of the permutations. */
    public int apply(int which, int men) {
        int table = which * STRIDE;
        return images[table + (men & 255)]
                | images[table + 256 + (men >>> 8 & 255)]
                | images[table + 512 + (men >>> 16 & 255)];
    }

    /** The image of one point. */
    public int image(int which, int point) {
        return maps.get(which)[point];
    }

    int[] map(int which) {
        return maps.get(which);
    }

    /** The permutations that undo these, in the same order. */
    public Permutations inverses() {
        List<int[]> inverses = new ArrayList<>();
        for (int[] map : maps) {
            int[] inverse = new int[map.length];
            for (int point = 0; point < map.length; point++) {
                inverse[map[point]] = point;
            }
            inverses.add(inverse);
        }
        return new Permutations(inverses);
    }

    /** Each of these followed by each of the next. */
    public Permutations then(Permutations next) {
        List<int[]> products = new ArrayList<>();
        for (int[] first : maps) {
            for (int[] second : next.maps) {
                products.add(product(first, second));
            }
        }
        return new Permutations(products);
    }

    static int[] product(int[] first, int[] second) {
        int[] product = new int[first.length];
        for (int point = 0; point < product.length; point++) {
            product[point] = second[first[point]];
        }
        return product;
    }
}
