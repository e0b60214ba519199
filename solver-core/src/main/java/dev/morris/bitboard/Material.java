package dev.morris.bitboard;

/** How many men each side has on the board and in hand, as the side to move sees it. */
public record Material(int mover, int waiter, int moverHand, int waiterHand) {
    /** With fewer men than this, board and hand together, a side has lost. With exactly this many it may fly. */
    public static final int FEWEST_MEN = 3;

    /** One more than the largest {@link #key}. */
    public static final int KEYS = 1 << 13;

    /**
     * A small number that stands for the material. Players place in turn, so the waiter holds as many men as the
     * mover or one fewer, and a bit tells which.
     */
    public static int key(int mover, int waiter, int moverHand, int waiterHand) {
        return mover << 9 | waiter << 5 | moverHand << 1 | (moverHand - waiterHand);
    }

    public int key() {
        return key(mover, waiter, moverHand, waiterHand);
    }

    public boolean isPlacing() {
        return moverHand > 0;
    }

    public boolean moverHasTooFew() {
        return mover + moverHand < FEWEST_MEN;
    }

    /** The mover's men on the board once it has moved. */
    public int moverAfterMove() {
        return isPlacing() ? mover + 1 : mover;
    }

    /** The material after a move that takes nothing; the sides change places. */
    public Material afterQuietMove() {
        return new Material(waiter, moverAfterMove(), waiterHand, Math.max(0, moverHand - 1));
    }

    /** The material after a capture; the sides change places. */
    public Material afterCapture() {
        return new Material(waiter - 1, moverAfterMove(), waiterHand, Math.max(0, moverHand - 1));
    }
}
