package dev.morris.oracle;

import dev.morris.rules.Side;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** A second solver, naive on purpose: the whole graph in a hash map, no symmetry, no un-moves, one pass a ply. */
public final class NaiveSolver {
    /** The distance of a draw. Otherwise odd distances are wins and even ones losses. */
    public static final int DRAW = -1;

    /** A state with the colour of its mover, which matters only to repetition. */
    public record Turn(NaiveState state, Side mover) {}

    private final Object2IntMap<NaiveState> numbers = new Object2IntOpenHashMap<>();
    private final List<NaiveState> states = new ArrayList<>();
    private final List<int[]> successors = new ArrayList<>();

    /** The distance of each state that has no successors. */
    private final IntList leaves = new IntArrayList();

    private final int[] plies;

    /** Solves the given states and all that they lead to. */
    public NaiveSolver(NaiveRules rules, Collection<NaiveState> roots) {
        this(rules, roots, state -> OptionalInt.empty());
    }

    /** The same, but goes no further than the states whose distance is given. */
    public NaiveSolver(NaiveRules rules, Collection<NaiveState> roots, Function<NaiveState, OptionalInt> given) {
        roots.forEach(this::number);
        while (successors.size() < states.size()) {
            NaiveState state = states.get(successors.size());
            OptionalInt known = given.apply(state);
            List<NaiveState> next = known.isPresent() ? List.of() : rules.successors(state);
            successors.add(next.stream().mapToInt(this::number).toArray());
            leaves.add(known.orElseGet(
                    () -> next.isEmpty() && rules.ending(state).orElseThrow().isLoss() ? 0 : DRAW));
        }
        plies = solve(1, List.of());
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

    /** A distance as the reference files write it. */
    public static String code(int distance) {
        return distance == DRAW ? "D" : (distance % 2 == 1 ? "W" : "L") + distance;
    }

    /** The distance of a move for the side that makes it, from that of the state after it. */
    public static int onePlyEarlier(int distance) {
        return distance == DRAW ? DRAW : distance + 1;
    }

    public List<NaiveState> states() {
        return states;
    }

    public int plies(NaiveState state) {
        return plies[find(state)];
    }

    public String value(NaiveState state) {
        return code(plies(state));
    }

    /** Solves the whole game again, with some turns ending it in a draw. */
    public ToIntFunction<Turn> pliesIfDrawn(Collection<Turn> drawn) {
        int[] distances = solve(2, drawn.stream().map(this::node).toList());
        return turn -> distances[node(turn)];
    }

    private int node(Turn turn) {
        return 2 * find(turn.state()) + (turn.mover() == Side.WHITE ? 0 : 1);
    }

    private int find(NaiveState state) {
        return numbers.getOrDefault(state, -1);
    }

    private int number(NaiveState state) {
        int number = find(state);
        if (number < 0) {
            number = states.size();
            numbers.put(state, number);
            states.add(state);
        }
        return number;
    }

    /** Node {@code colours * state + colour} is a state with a mover of that colour. */
    private int[] solve(int colours, List<Integer> drawn) {
        int[] distances = new int[colours * states.size()];
        Arrays.setAll(distances, node -> leaves.getInt(node / colours));
        IntList open = new IntArrayList();
        boolean[] ended = new boolean[distances.length];
        drawn.forEach(node -> ended[node] = true);
        for (int node = 0; node < distances.length; node++) {
            if (ended[node]) {
                distances[node] = DRAW;
            } else if (successors.get(node / colours).length > 0) {
                open.add(node);
            }
        }
        int longest = Arrays.stream(distances).max().orElse(DRAW);
        for (int distance = 1; distance <= longest + 1; distance++) {
            IntList stillOpen = new IntArrayList();
            for (int i = 0; i < open.size(); i++) {
                int node = open.getInt(i);
                if (isDecidedIn(distance, node, colours, distances)) {
                    distances[node] = distance;
                    longest = Math.max(longest, distance);
                } else {
                    stillOpen.add(node);
                }
            }
            open = stillOpen;
        }
        return distances;
    }

    /** A win needs a move to a nearer loss, and a loss needs every move to lead to a nearer win. */
    private boolean isDecidedIn(int distance, int node, int colours, int[] distances) {
        boolean win = distance % 2 == 1;
        for (int next : successors.get(node / colours)) {
            int after = distances[colours * next + (node + 1) % colours];
            boolean fits = after != DRAW && after < distance && after % 2 != distance % 2;
            if (fits == win) {
                return win;
            }
        }
        return !win;
    }
}
