package dev.morris.play;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.tablebase.Tablebase;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Plays random games that never visit a position twice, under any symmetry. Each game branches off as early as an
 * unvisited move is left, so the games differ widely on a large board, and exhaust a small one.
 */
final class Wanderer {
    private static final int GAME_LENGTH = 30;

    /** Keeps the trails within a small heap. */
    private static final int MOST_POSITIONS = 250_000;

    private final Tablebase tablebase;
    private final Random random;
    private final LongSet visited = new LongOpenHashSet();

    /** Positions that may have unvisited moves. The order is total, so it does not depend on the queue's design. */
    private final Queue<Trail> branches = new PriorityQueue<>(
            Comparator.<Trail>comparingInt(trail -> trail.plies).thenComparingLong(trail -> trail.position.key()));

    Wanderer(Tablebase tablebase, Random random) {
        this.tablebase = tablebase;
        this.random = random;
        branches.add(new Trail(tablebase.variant().start()));
    }

    boolean hasNext() {
        return !branches.isEmpty() && visited.size() < MOST_POSITIONS;
    }

    /** The new positions of one more game, as far as the table holds them: a partial one holds only its end. */
    List<Trail> nextGame() {
        List<Trail> held = new ArrayList<>();
        Trail trail = branches.remove();
        if (visited.add(trail.position.canonical().key()) && tablebase.holds(trail.position)) {
            held.add(trail);
        }
        while (held.size() < GAME_LENGTH) {
            Trail next = step(trail);
            if (next == null) {
                return held;
            }
            branches.add(trail);
            trail = next;
            if (tablebase.holds(trail.position)) {
                held.add(trail);
            }
        }
        branches.add(trail);
        return held;
    }

    /** Captures come first, as with people, which also brings a game soon to the few men of a partial table. */
    private @Nullable Trail step(Trail trail) {
        List<Move> moves = new ArrayList<>(trail.position.moves());
        Collections.shuffle(moves, random);
        moves.sort(Comparator.comparing(move -> move.capture().isEmpty()));
        for (Move move : moves) {
            Trail next = trail.play(move);
            Position position = next.position;
            if (!position.isOver() && visited.add(position.canonical().key())) {
                return next;
            }
        }
        return null;
    }
}
