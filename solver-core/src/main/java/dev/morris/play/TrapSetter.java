package dev.morris.play;

import dev.morris.bitboard.PackedPosition;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.tablebase.Tablebase;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** How a perfect player chooses among moves that all draw: by their chances, over as many moves as it can afford. */
final class TrapSetter implements ReplyGraph.Aim {
    private static final int HORIZON = 20;
    private static final long BUDGET = 2_000_000;

    /** A mistake that is a move further off is worth this much, so that the player does not put its traps off. */
    private static final double DISCOUNT = 0.97;

    /** The most that a lead in men is worth at the horizon. */
    private static final double LEAD = 0.1;

    /** A trap is worth this much for each time that the opponent has already escaped it, or its mirror image. */
    private static final double TRIED = 0.3;

    /** Sums in another order differ by less than this share, and the seed chooses among them. */
    private static final double TIE = 1e-9;

    private final Long2IntOpenHashMap occurrences = new Long2IntOpenHashMap();

    private TrapSetter(Game game, ReplyGraph graph) {
        Game past = game;
        for (int back = 1; back <= game.plies(); back++) {
            past = past.undo();
            occurrences.addTo(graph.canonical(past.position().key()), 1);
        }
    }

    /** The most promising of some drawing moves. One that ends the game is taken only if all do. */
    static List<Move> best(Tablebase table, Game game, List<Move> drawing, long mostNodes, BooleanSupplier stop) {
        ReplyGraph graph = ReplyGraph.of(table, game);
        Map<Move, ReplyGraph.Trap> traps = new LinkedHashMap<>();
        for (Move move : drawing.size() > 1 ? drawing : List.<Move>of()) {
            Game next = game.play(move);
            if (!next.isOver() && (traps.isEmpty() || !stop.getAsBoolean())) {
                traps.put(move, graph.addRoot(next.position(), table.rate(next).guaranteed()));
            }
        }
        if (traps.isEmpty()) {
            return drawing;
        }
        graph.grow(HORIZON, Math.min(BUDGET, mostNodes), stop);
        graph.evaluate(new TrapSetter(game, graph));
        double best = traps.values().stream()
                .mapToDouble(ReplyGraph.Trap::worth)
                .max()
                .orElseThrow();
        traps.values().removeIf(trap -> trap.worth() < best * (1 - TIE));
        return List.copyOf(traps.keySet());
    }

    @Override
    public double of(long trap, double now, double later) {
        return (now + DISCOUNT * later) * StrictMath.pow(TRIED, occurrences.get(trap));
    }

    @Override
    public double atHorizon(long turn) {
        int ours = Integer.bitCount(PackedPosition.mover(turn)) + PackedPosition.moverHand(turn);
        int theirs = Integer.bitCount(PackedPosition.waiter(turn)) + PackedPosition.waiterHand(turn);
        return LEAD / (1 + StrictMath.exp(theirs - ours));
    }
}
