package dev.morris.text;

import dev.morris.InvalidInputException;
import java.util.List;

/** Finds the name that a user meant, whatever the case, spacing or spelling of "centre". */
public final class Names {
    private Names() {}

    /**
     * The one of {@code names} that was typed.
     *
     * @param kind what the names are names of, for the message: "variant"
     * @throws InvalidInputException if there is none; the message offers the nearest, or else all of them
     */
    public static String choose(String kind, String typed, List<String> names) {
        String wanted = fold(typed);
        String nearest = null;
        int fewestEdits = wanted.length() < 5 ? 2 : wanted.length() < 9 ? 3 : 4;
        for (String name : names) {
            if (fold(name).equals(wanted)) {
                return name;
            }
        }
        for (String name : names) {
            String folded = fold(name);
            if (Math.abs(folded.length() - wanted.length()) < fewestEdits && edits(folded, wanted) < fewestEdits) {
                fewestEdits = edits(folded, wanted);
                nearest = name;
            }
        }
        String cure = nearest != null ? "did you mean " + nearest + "?" : "choose from " + String.join(", ", names);
        throw new InvalidInputException("unknown " + kind + " " + Text.quote(typed) + ": " + cure);
    }

    private static String fold(String name) {
        return Text.plain(name)
                .replace(" ", "")
                .replace("-", "")
                .replace("_", "")
                .replace("center", "centre");
    }

    /** How many letters must be added, dropped, changed or swapped with their neighbour to turn a into b. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
