package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.StringTokenizer;

/** The value of one of a board's three keys: runs of {@linkplain Points squares}, with commas between runs. */
final class Runs {
    private static final int LARGEST_MILL = 4;

    /** Far more than any board needs. With it, every definition fits a table's header. */
    private static final int MOST_POINTS_NAMED = 2000;

    final List<List<Integer>> all = new ArrayList<>();

    Runs(String key, String typed, boolean areMills) {
        int named = 0;
        for (StringTokenizer texts = new StringTokenizer(typed, ","); texts.hasMoreTokens(); ) {
            List<Integer> run = Points.squares(key, texts.nextToken());
            named += run.size();
            if (named > MOST_POINTS_NAMED) {
                throw new InvalidInputException(key + ": the runs name points more than 2,000 times");
            }
            if (!run.isEmpty()) {
                check(key, run, areMills);
                all.add(run);
            }
        }
    }

    private static void check(String key, List<Integer> run, boolean isMill) {
        if (run.size() < 2 || (isMill && run.size() > LARGEST_MILL)) {
            String limit = isMill ? "a mill has 2 to 4, and commas go between mills" : "a path has 2 or more";
            throw refusal(key, run, "has " + Text.count(run.size(), "point", "points") + "; " + limit);
        }
        for (int i = 1; i < run.size(); i++) {
            if (run.subList(isMill ? 0 : i - 1, i).contains(run.get(i))) {
                throw refusal(key, run, "has " + Points.name(run.get(i)) + (isMill ? " twice" : " twice in a row"));
            }
        }
    }

    private static InvalidInputException refusal(String key, List<Integer> run, String cause) {
        return new InvalidInputException(key + ": " + Text.quote(Points.names(run)) + " " + cause);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ");
        for (List<Integer> run : all) {
            text.add(Points.names(run));
        }
        return text.toString();
    }
}
