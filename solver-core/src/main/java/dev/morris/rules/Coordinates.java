package dev.morris.rules;

import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.TreeSet;

/**
 * Reads and writes the points that a rules file names, as in "a1 b1 c1, a1 a2 a3". Until a board numbers its points, a
 * point's file and rank are packed in one int, its <em>coordinate</em>. Coordinates sort in reading order.
 */
final class Coordinates {
    private static final int FILES = 23;
    private static final int RANKS = 19;
    private static final int LARGEST_MILL = 4;

    /** Far more than any board needs. With it, every definition fits a table's header. */
    private static final int MOST_POINTS_NAMED = 2000;

    private Coordinates() {}

    /** The value of {@code lines}, {@code paths} or {@code mills}: runs of points, with commas between runs. */
    static List<List<Integer>> parseRuns(RuleKey key, String typed) {
        List<List<Integer>> runs = new ArrayList<>();
        int named = 0;
        for (StringTokenizer texts = new StringTokenizer(typed, ","); texts.hasMoreTokens(); ) {
            List<Integer> run = parse(key, texts.nextToken());
            named += run.size();
            if (named > MOST_POINTS_NAMED) {
                throw key.refusal("the runs name points more than 2,000 times");
            }
            if (!run.isEmpty()) {
                checkRun(key, run);
                runs.add(run);
            }
        }
        return runs;
    }

    private static void checkRun(RuleKey key, List<Integer> run) {
        boolean isMill = key != RuleKey.PATHS;
        if (run.size() < 2 || (isMill && run.size() > LARGEST_MILL)) {
            throw key.refusal(Text.quote(format(run)) + " has " + Text.count(run.size(), "point") + "; "
                    + (isMill ? "a mill has 2 to 4, and commas go between mills" : "a path has 2 or more"));
        }
        for (int i = 1; i < run.size(); i++) {
            if (run.subList(isMill ? 0 : i - 1, i).contains(run.get(i))) {
                throw key.refusal(
                        Text.quote(format(run)) + " has " + name(run.get(i)) + (isMill ? " twice" : " twice in a row"));
            }
        }
    }

    /** Points with spaces or commas between, in reading order. */
    static Set<Integer> parseSet(RuleKey key, String typed) {
        return new TreeSet<>(parse(key, typed.replace(',', ' ')));
    }

    /** Every start reads a board, so this does without a regular expression, which is slow to load. */
    private static List<Integer> parse(RuleKey key, String typed) {
        String text = Text.plain(typed);
        List<Integer> coordinates = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = afterSpaces(text, end)) {
            int rank = 0;
            for (end = afterSpaces(text, start + 1); end < text.length() && isDigit(text.charAt(end)); end++) {
                rank = Math.min(RANKS + 1, 10 * rank + text.charAt(end) - '0');
            }
            int file = text.charAt(start) - 'a';
            if (file < 0 || file >= FILES || rank < 1 || rank > RANKS) {
                throw key.refusal(Text.quote(text.substring(start, end).strip()) + " in " + Text.quote(typed.strip())
                        + " is not a point; write a file from a to w and a rank from 1 to 19, as in b2");
            }
            coordinates.add((RANKS - rank) * FILES + file);
        }
        return coordinates;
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

    static String formatRuns(List<List<Integer>> runs) {
        StringJoiner text = new StringJoiner(", ");
        for (List<Integer> run : runs) {
            text.add(format(run));
        }
        return text.toString();
    }

    static String format(Collection<Integer> coordinates) {
        StringJoiner text = new StringJoiner(" ");
        for (int coordinate : coordinates) {
            text.add(name(coordinate));
        }
        return text.toString();
    }

    static String name(int coordinate) {
        return (char) ('a' + file(coordinate)) + Integer.toString(rank(coordinate) + 1);
    }

    static int file(int coordinate) {
        return coordinate % FILES;
    }

    static int rank(int coordinate) {
        return RANKS - 1 - coordinate / FILES;
    }
}
