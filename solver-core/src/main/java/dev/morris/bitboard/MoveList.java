package dev.morris.bitboard;

import java.util.Arrays;

/** A reusable list of {@linkplain PackedMove packed moves}. It grows, as a user's board may allow thousands. */
public final class MoveList {
    private int[] moves = new int[32];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return moves[index];
    }

    void clear() {
        size = 0;
    }

    void add(int move) {
        if (size == moves.length) {
            moves = Arrays.copyOf(moves, 2 * size);
        }
        moves[size++] = move;
    }
}
