package dev.morris.retrograde;

/** For each row, the codes that exits have given its cells ahead of time. Only a row's owner writes to it. */
final class PendingExits {
    private static final int WORDS = 256 / Long.SIZE;

    private final long[] due;

    PendingExits(int rows) {
        due = new long[rows * WORDS];
    }

    static long bytes(int rows) {
        return (long) rows * WORDS * Long.BYTES;
    }

    void add(int row, int code) {
        due[row * WORDS + (code >>> 6)] |= 1L << code;
    }

    boolean has(int row, int code) {
        return (due[row * WORDS + (code >>> 6)] >>> code & 1) != 0;
    }

    /** Whether any row has this code or a larger one. */
    boolean hasFrom(int code) {
        for (int at = 0; at < due.length; at++) {
            int word = at % WORDS;
            if (word >= code >>> 6 && due[at] >>> (word == code >>> 6 ? code : 0) != 0) {
                return true;
            }
        }
        return false;
    }
}
