package dev.morris.cli.match;

import dev.morris.text.Text;

/** The engine has lost the game by its conduct. The message says what it did, as in "gave no move". */
final class Forfeit extends Exception {
    private static final long serialVersionUID = 1;
    private static final int LONGEST = 200;

    Forfeit(String reason) {
        super(excerpt(reason));
    }

    /** Text that an engine has had a hand in, made short and safe to show. */
    static String excerpt(String text) {
        boolean isLong = text.codePointCount(0, text.length()) > LONGEST;
        return Text.printable(isLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "..." : text);
    }
}
