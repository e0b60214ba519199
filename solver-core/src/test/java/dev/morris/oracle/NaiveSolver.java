package dev.morris.oracle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A second solver, naive on purpose: the whole graph in a hash map, no symmetry, no un-moves, one pass a ply. */
public final class NaiveSolver {
    /** The distance of a draw. Otherwise odd distances are wins and even ones losses. */
    public static final int DRAW = -1;

    private final Map<NaiveState, Integer> numbers = new HashMap<>();
    private final List<NaiveState> states = new ArrayList<>();
    private final List<int[]> successors = new ArrayList<>();
    private final int[] plies;

    /** Solves the given states and all that they lead to. */
    public NaiveSolver(NaiveRules rules, Collection<NaiveState> roots) {
        roots.forEach(this::number);
        while (successors.size() < states.size()) {
            successors.add(rules.moves(states.get(successors.size())).values().stream()
                    .mapToInt(this::number)
                    .toArray());
        }
        plies = new int[states.size()];
        Arrays.fill(plies, DRAW);
        int distance = 0;
        while (settle(distance)) {
            distance++;
        }
    }

    /** Every way to put so many men of each side on a board. */
    public static List<NaiveState> arrangements(int points, int movers, int waiters, int moverHand, int waiterHand) {
        List<NaiveState> all = new ArrayList<>();
        arrange(
                "",
                movers,
                waiters,
                points - movers - waiters,
                board -> all.add(new NaiveState(board, moverHand, waiterHand)));
        return all;
    }

    private static void arrange(String start, int movers, int waiters, int empty, Consumer<String> out) {
        if (movers == 0 && waiters == 0 && empty == 0) {
            out.accept(start);
        } else if (movers >= 0 && waiters >= 0 && empty >= 0) {
            arrange(start + 'X', movers - 1, waiters, empty, out);
            arrange(start + 'O', movers, waiters - 1, empty, out);
            arrange(start + '.', movers, waiters, empty - 1, out);
        }
    }

    public List<NaiveState> states() {
        return states;
    }

    public int plies(NaiveState state) {
        return plies[numbers.get(state)];
    }

    /** The value as the reference files write it. */
    public String value(NaiveState state) {
        int distance = plies(state);
        return distance == DRAW ? "D" : (distance % 2 == 1 ? "W" : "L") + distance;
    }

    private int number(NaiveState state) {
        if (numbers.putIfAbsent(state, states.size()) == null) {
            states.add(state);
        }
        return numbers.get(state);
    }

    /** A win needs a move to a loss, and a loss needs every move to lead to a win. */
    private boolean settle(int distance) {
        boolean settled = false;
        for (int state = 0; state < plies.length; state++) {
            if (plies[state] != DRAW) {
                continue;
            }
            boolean someLoss = false;
            boolean allWins = true;
            for (int next : successors.get(state)) {
                someLoss |= plies[next] % 2 == 0;
                allWins &= plies[next] % 2 == 1;
            }
            if (distance % 2 == 1 ? someLoss : allWins) {
                plies[state] = distance;
                settled = true;
            }
        }
        return settled;
    }
}
