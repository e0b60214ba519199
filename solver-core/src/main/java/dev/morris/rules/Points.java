package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Reads and writes the coordinates of points. Before there is a board to number them, a point is a <em>square</em>: a
 * number that sorts in reading order.
 */
final class Points {
    private static final int FILES = 23;
    private static final int RANKS = 19;

    private Points() {}

    /** The squares of a text such as "a1 b1 c1", in its order. */
    static List<Integer> squares(String key, String typed) {
        String text = Text.plain(typed);
        List<Integer> squares = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = afterSpaces(text, end)) {
            int rank = 0;
            for (end = afterSpaces(text, start + 1); end < text.length() && isDigit(text.charAt(end)); end++) {
                rank = Math.min(RANKS + 1, 10 * rank + text.charAt(end) - '0');
            }
            int file = text.charAt(start) - 'a';
            if (file < 0 || file >= FILES || rank < 1 || rank > RANKS) {
                throw new InvalidInputException(
                        key + ": " + Text.quote(text.substring(start, end).strip()) + " in "
                                + Text.quote(typed.strip())
                                + " is not a point; write a file from a to w and a rank from 1 to 19, as in b2");
            }
            squares.add((RANKS - rank) * FILES + file);
        }
        return squares;
    }

    private static int afterSpaces(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static String name(int square) {
        return (char) ('a' + file(square)) + Integer.toString(rank(square) + 1);
    }

    static String names(List<Integer> squares) {
        StringJoiner names = new StringJoiner(" ");
        for (int square : squares) {
            names.add(name(square));
        }
        return names.toString();
    }

    static int file(int square) {
        return square % FILES;
    }

    static int rank(int square) {
        return RANKS - 1 - square / FILES;
    }
}
