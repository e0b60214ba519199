package dev.morris.bitboard;

/** Gives the points of bitboards other numbers. */
public final class Renumbering {
    /** For each byte of a bitboard and each value of it, the same points under their new numbers. */
    private final int[] images = new int[3 * 256];

    private final int[] numbers;

    /** Takes each point's new number. */
    public Renumbering(int[] numbers) {
        this.numbers = numbers.clone();
        for (int point = 0; point < numbers.length; point++) {
            int table = point / 8 * 256;
            int bit = 1 << (point % 8);
            for (int below = 0; below < bit; below++) {
                images[table + bit + below] = images[table + below] | 1 << numbers[point];
            }
        }
    }

    public int apply(int men) {
        return images[men & 255] | images[256 + (men >>> 8 & 255)] | images[512 + (men >>> 16 & 255)];
    }

    public Renumbering inverse() {
        int[] undo = new int[numbers.length];
        for (int point = 0; point < undo.length; point++) {
            undo[numbers[point]] = point;
        }
        return new Renumbering(undo);
    }
}
