package dev.morris.analysis;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;

/** Finds the moves that reach an example, by a breadth-first search from the start in which mirror images count once. */
final class ShortestGame {
    private ShortestGame() {}

    /** The goal must not tell mirror images apart. */
    static Optional<Game> reaching(Variant variant, Predicate<Position> goal) {
        LongSet seen = new LongOpenHashSet();
        Queue<Game> queue = new ArrayDeque<>(List.of(Game.of(variant)));
        while (!queue.isEmpty()) {
            Game game = queue.remove();
            if (goal.test(game.position())) {
                return Optional.of(game);
            }
            for (Move move : game.isOver() ? List.<Move>of() : game.position().moves()) {
                Game next = game.play(move);
                if (seen.add(next.position().canonical().key())) {
                    queue.add(next);
                }
            }
        }
        return Optional.empty();
    }
}
