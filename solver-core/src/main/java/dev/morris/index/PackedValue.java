package dev.morris.index;

/**
 * A value in a byte: 0 is a draw, and anything else is the distance in plies plus one. A side loses after an even
 * number of plies, so odd codes are losses and even codes are wins.
 *
 * <p>A <em>score</em> is a code reordered for the side that moves into the position, so that choosing a move is a plain
 * maximum:
 *
 * <pre>
 *   0         1 ... 127                128    129 ... 255
 *   no move   losses, shortest first   draw   wins, longest first
 * </pre>
 */
public final class PackedValue {
    public static final int DRAW = 0;

    /** The side to move has already lost. */
    public static final int LOST = 1;

    /** Stands for a win or a draw that has not been told apart yet. No value has this code. */
    public static final int NOT_LOST = 255;

    public static final int NO_MOVE_SCORE = 0;
    public static final int DRAW_SCORE = 128;

    private static final byte[] SCORES = new byte[256];
    private static final byte[] CODES = new byte[256];

    static {
        CODES[NO_MOVE_SCORE] = LOST;
        for (int code = 0; code < NOT_LOST - 1; code++) {
            int score = code == DRAW ? DRAW_SCORE : isLoss(code) ? 255 - code / 2 : code / 2;
            SCORES[code] = (byte) score;
            CODES[score] = (byte) beforeMove(code);
        }
    }

    private PackedValue() {}

    public static int ofPlies(int plies) {
        return plies + 1;
    }

    public static int plies(int code) {
        return code - 1;
    }

    public static boolean isLoss(int code) {
        return (code & 1) != 0;
    }

    /** The value of a move for the side that makes it, given the code of the position that it leads to. */
    public static int beforeMove(int code) {
        return code == DRAW ? DRAW : code + 1;
    }

    /** The score of a move to a position with this code. Only the code's low byte counts. */
    public static int score(int code) {
        return SCORES[code & 255] & 255;
    }

    /** The code of a position whose best move has this score. Only the score's low byte counts. */
    public static int ofBestScore(int score) {
        return CODES[score & 255] & 255;
    }

    /** {@link #score} in eight {@link ByteLanes}. */
    public static long scores(long codes) {
        long halves = codes >>> 1 & ~ByteLanes.TOP_BITS;
        return (halves ^ ByteLanes.widen(codes & ByteLanes.LOW_BITS)) | ByteLanes.zeros(codes);
    }

    /** {@link #ofBestScore} for a range of an array, in place. */
    public static void ofBestScores(byte[] scores, int from, int to) {
        int at = from;
        for (; at <= to - ByteLanes.COUNT; at += ByteLanes.COUNT) {
            long lanes = ByteLanes.read(scores, at);
            long notLost = lanes >>> 7 & ByteLanes.LOW_BITS;
            long halves = ((lanes ^ ByteLanes.widen(notLost)) + notLost) & ~ByteLanes.TOP_BITS;
            ByteLanes.write(scores, at, halves << 1 | (notLost ^ ByteLanes.LOW_BITS));
        }
        for (; at < to; at++) {
            scores[at] = (byte) ofBestScore(scores[at]);
        }
    }
}
