package dev.morris.play;

import dev.morris.rules.Game;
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
 * The source of positions for puzzles: random games that never visit a position twice, under any symmetry. Each game
 * branches off an earlier one at the first ply that still has an unvisited move, so the games differ widely on a large
 * board, and exhaust a small one.
 */
final class RandomGames {
    private static final int POSITIONS_PER_GAME = 30;

    /** Keeps the games within a small heap. */
    private static final int MOST_POSITIONS = 250_000;

    private final Tablebase tablebase;
    private final Random random;
    private final LongSet visited = new LongOpenHashSet();

    /** The games that may have an unvisited move. The order is total, so it does not depend on the JDK's queue. */
    private final Queue<Game> branches = new PriorityQueue<>(Comparator.comparingInt(Game::plies)
            .thenComparingLong(game -> game.position().key()));

    RandomGames(Tablebase tablebase, Random random) {
        this.tablebase = tablebase;
        this.random = random;
        branches.add(Game.of(tablebase.variant()));
    }

    boolean hasNext() {
        return !branches.isEmpty() && visited.size() < MOST_POSITIONS;
    }

    /** Plays one more game, and returns it as it stood at each new position that the table holds. */
    List<Game> next() {
        List<Game> held = new ArrayList<>();
        Game game = branches.remove();
        if (visit(game.position()) && tablebase.holds(game.position())) {
            held.add(game);
        }
        while (held.size() < POSITIONS_PER_GAME) {
            Move move = unvisitedMove(game);
            if (move == null) {
                return held;
            }
            branches.add(game);
            game = game.play(move);
            if (tablebase.holds(game.position())) {
                held.add(game);
            }
        }
        branches.add(game);
        return held;
    }

    /** Captures come first, as with people, which also brings a game soon to the few men of a partial table. */
    private @Nullable Move unvisitedMove(Game game) {
        List<Move> moves =
                new ArrayList<>(game.isOver() ? List.of() : game.position().moves());
        Collections.shuffle(moves, random);
        moves.sort(Comparator.comparing(move -> move.capture().isEmpty()));
        for (Move move : moves) {
            Position next = game.position().play(move);
            if (!next.isOver() && visit(next)) {
                return move;
            }
        }
        return null;
    }

    /** Marks a position and its mirror images as visited, and returns whether they were new. */
    private boolean visit(Position position) {
        return visited.add(position.canonical().key());
    }
}
