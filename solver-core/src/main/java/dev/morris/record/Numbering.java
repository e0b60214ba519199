package dev.morris.record;

import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Follows a record's move numbers, to notice a move that is missing or written twice: every move after it would go to
 * the wrong side. A number may stand for a pair of moves or for each one, as long as the record keeps to one habit.
 */
final class Numbering {
    private enum Habit {
        PAIR,
        PAIR_FROM_BLACK, // as some number a game that Black begins
        PLY,
        ACTION // a capture has a number of its own
    }

    private final Position start;

    /** The habits that the record may have, each with the number that it gives the first move. */
    private final Map<Habit, Integer> habits = new EnumMap<>(Habit.class);

    private boolean pairsOnly;
    private int captures;
    private int last = -1;

    Numbering(Position start) {
        this.start = start;
    }

    /** The number of the move that follows so many plies; Black's move shares it with White's before it. */
    static int number(Position start, int plies) {
        return (start.turn() == Side.WHITE ? plies : plies + 1) / 2 + 1;
    }

    /** The move's number as it is written before the move: "3." or, for Black, "3...". */
    static String prefix(int number, Side side) {
        return number + (side == Side.WHITE ? "." : "...");
    }

    boolean hasBegun() {
        return last >= 0;
    }

    /** Whether this number can stand after so many plies. */
    boolean admits(int number, int plies) {
        if (!hasBegun()) {
            // A game that was set up may begin at any number, and a program may count from 0.
            boolean free = !start.equals(start.variant().start()) || (number == 0 && plies == 0);
            for (Habit habit : Habit.values()) {
                habits.put(habit, free ? number - count(habit, plies) : 1);
            }
        } else if (pairsOnly || number > last + 1) {
            // Only pairs may leave numbers out: "1. a5 b4 3. e1" has lost a line, and is not numbered by plies.
            habits.keySet().removeAll(List.of(Habit.PLY, Habit.ACTION));
        }
        habits.entrySet().removeIf(habit -> habit.getValue() + count(habit.getKey(), plies) != number);
        last = number;
        return !habits.isEmpty();
    }

    /** Whether the last number, if there was one, accounts for the move that follows so many plies. */
    boolean covers(int plies) {
        return !hasBegun()
                || habits.entrySet().stream()
                        .anyMatch(habit -> habit.getValue() + count(habit.getKey(), plies) <= last);
    }

    void countCapture() {
        captures++;
    }

    /** After a comment that may hide Black's move, as in "1. a5; b4", only pairs would notice the loss. */
    void requirePairs() {
        pairsOnly = true;
    }

    private int count(Habit habit, int plies) {
        return switch (habit) {
            case PAIR -> number(start, plies) - 1;
            case PAIR_FROM_BLACK -> plies / 2;
            case PLY -> plies;
            case ACTION -> plies + captures;
        };
    }
}
