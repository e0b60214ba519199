package dev.morris.analysis;

import dev.morris.bitboard.Ending;
import dev.morris.bitboard.Mechanics;
import dev.morris.index.Index;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The running counts behind {@link Statistics}. */
final class Tally {
    private static final int LONGEST_WINS_KEPT = 3;

    private final Tablebase tablebase;
    private final Mechanics mechanics;
    private final LongList byPlies = new LongArrayList();
    private final Map<Position, Position> longestWinsByShape = new LinkedHashMap<>();
    private int longestWin;
    private long placing;
    private long draws;
    private long blocked;

    Tally(Tablebase tablebase) {
        this.tablebase = tablebase;
        this.mechanics = Index.of(tablebase.variant()).mechanics();
    }

    void count(WeightedPosition position) {
        if (position.isPlacing()) {
            placing += position.weight();
        }
        Value value = position.valueIn(tablebase);
        if (value.outcome() == Outcome.DRAW) {
            draws += position.weight();
            return;
        }
        int plies = value.plies().orElseThrow();
        byPlies.size(Math.max(byPlies.size(), plies + 1));
        byPlies.set(plies, byPlies.getLong(plies) + position.weight());
        if (plies == 0
                && mechanics.ending(position.mover(), position.waiter(), position.moverHand()) == Ending.BLOCKED) {
            blocked += position.weight();
        }
        if (value.outcome() == Outcome.WIN && plies >= longestWin) {
            keepLongestWin(position, plies);
        }
    }

    Statistics statistics() {
        return new Statistics(placing, draws, blocked, byPlies, List.copyOf(longestWinsByShape.values()));
    }

    private void keepLongestWin(WeightedPosition win, int plies) {
        if (plies > longestWin) {
            longestWin = plies;
            longestWinsByShape.clear();
        }
        if (longestWinsByShape.size() < LONGEST_WINS_KEPT) {
            Position position = win.in(tablebase.variant()).canonical();
            Position whateverTheColours = win.isPlacing()
                    ? position
                    : tablebase.variant().position(win.mover(), win.waiter(), Side.WHITE, 0, 0);
            longestWinsByShape.putIfAbsent(whateverTheColours.canonical(), position);
        }
    }
}
