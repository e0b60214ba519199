package dev.morris.oracle;

import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rules a second time, in plain loops over characters. All it takes from the real ones is a variant's name. */
public final class NaiveRules {
    private static final String GRID = "0 1 2,3 4 5,6 7 8,0 3 6,1 4 7,2 5 8";
    private static final String SQUARES = "0 1 2,0 6 13,2 9 15,13 14 15,3 4 5,3 7 10,5 8 12,10 11 12";
    private static final String SPOKES = "1 4,6 7,8 9,11 14";
    private static final String NINE = "0 1 2,3 4 5,6 7 8,9 10 11,12 13 14,15 16 17,18 19 20,21 22 23,"
            + "0 9 21,3 10 18,6 11 15,1 4 7,16 19 22,8 12 17,5 13 20,2 14 23";

    private final String variant;
    private final String[] names;
    private final List<int[]> mills;
    private final boolean[][] adjacent;
    private final boolean captures;
    private final boolean flying;

    public NaiveRules(Variant real) {
        variant = real.name();
        captures = variant.matches("five.*|six.*|nine");
        flying = variant.matches(".*-flying|nine|nine-holes");
        String lines;
        if (variant.equals("nine")) {
            names = "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1".split(" ", -1);
            lines = NINE;
        } else if (captures) {
            names = "a5 c5 e5 b4 c4 d4 a3 b3 d3 e3 b2 c2 d2 a1 c1 e1".split(" ", -1);
            lines = SQUARES + "," + SPOKES;
        } else {
            names = "a3 b3 c3 a2 b2 c2 a1 b1 c1".split(" ", -1);
            lines = variant.matches("three-no-diagonals|nine-holes") ? GRID : GRID + ",0 4 8,2 4 6";
        }
        mills = new ArrayList<>();
        adjacent = new boolean[names.length][names.length];
        for (String text : lines.split(",", -1)) {
            int[] line = Arrays.stream(text.split(" ", -1))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            for (int i = 1; i < line.length; i++) {
                adjacent[line[i - 1]][line[i]] = true;
                adjacent[line[i]][line[i - 1]] = true;
            }
            if (line.length == 3 || variant.equals("six-ghana")) {
                mills.add(line);
            }
        }
    }

    public NaiveState start() {
        int men = variant.equals("nine")
                ? 9
                : variant.startsWith("six") ? 6 : captures ? 5 : variant.equals("achi") ? 4 : 3;
        return new NaiveState(".".repeat(names.length), men, men);
    }

    public List<String> names() {
        return List.of(names);
    }

    public List<int[]> mills() {
        return mills;
    }

    public boolean hasMill(NaiveState state, char side) {
        char[] board = state.points().toCharArray();
        for (int point = 0; point < board.length; point++) {
            if (board[point] == side && inMill(board, point)) {
                return true;
            }
        }
        return false;
    }

    /** Every legal move, in notation, with the state that it leads to. */
    public Map<String, NaiveState> moves(NaiveState state) {
        Map<String, NaiveState> moves = new LinkedHashMap<>();
        if (captures ? state.count('X') + state.moverHand() < 3 : hasMill(state, 'O')) {
            return moves;
        }
        char[] board = state.points().toCharArray();
        boolean flies = flying && state.count('X') == 3;
        for (int to = 0; to < board.length; to++) {
            if (board[to] != '.' || (to == 4 && variant.equals("three-no-centre") && state.equals(start()))) {
                continue;
            }
            if (state.moverHand() > 0) {
                land(names[to], board.clone(), to, state, moves);
                continue;
            }
            for (int from = 0; from < board.length; from++) {
                if (board[from] == 'X' && (flies || adjacent[from][to])) {
                    char[] lifted = board.clone();
                    lifted[from] = '.';
                    land(names[from] + "-" + names[to], lifted, to, state, moves);
                }
            }
        }
        return moves;
    }

    private void land(String move, char[] board, int to, NaiveState state, Map<String, NaiveState> moves) {
        board[to] = 'X';
        List<Integer> victims = captures && inMill(board, to) ? victims(board) : List.of();
        if (victims.isEmpty()) {
            moves.put(move, turned(board, state));
        }
        for (int victim : victims) {
            char[] taken = board.clone();
            taken[victim] = '.';
            moves.put(move + "x" + names[victim], turned(taken, state));
        }
    }

    private List<Integer> victims(char[] board) {
        List<Integer> all = new ArrayList<>();
        for (int point = 0; point < board.length; point++) {
            if (board[point] == 'O') {
                all.add(point);
            }
        }
        List<Integer> loose =
                all.stream().filter(point -> !inMill(board, point)).toList();
        return loose.isEmpty() ? all : loose;
    }

    private boolean inMill(char[] board, int point) {
        for (int[] mill : mills) {
            boolean through = false;
            boolean whole = true;
            for (int other : mill) {
                through |= other == point;
                whole &= board[other] == board[point];
            }
            if (through && whole) {
                return true;
            }
        }
        return false;
    }

    private static NaiveState turned(char[] board, NaiveState before) {
        char[] swapped = new char[board.length];
        for (int point = 0; point < board.length; point++) {
            swapped[point] = board[point] == 'X' ? 'O' : board[point] == 'O' ? 'X' : '.';
        }
        return new NaiveState(new String(swapped), before.waiterHand(), Math.max(0, before.moverHand() - 1));
    }
}
