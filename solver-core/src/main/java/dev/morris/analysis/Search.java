package dev.morris.analysis;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;

/** Finds the moves that reach an example: a breadth-first search from the start, one position to a symmetry class. */
final class Search {
    private Search() {}

    /** A shortest line to a goal, which must not tell mirror images apart. */
    static Optional<List<Move>> shortestLine(Variant variant, Predicate<Position> goal) {
        Position start = variant.start();
        Long2LongMap parents = new Long2LongOpenHashMap();
        Queue<Position> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            Position position = queue.remove();
            if (goal.test(position)) {
                return Optional.of(lineTo(start, shape(position), parents));
            }
            long parent = shape(position);
            for (Move move : position.moves()) {
                Position next = position.play(move);
                long child = shape(next);
                if (!parents.containsKey(child)) {
                    parents.put(child, parent);
                    queue.add(next);
                }
            }
        }
        return Optional.empty();
    }

    /** Only the chain of classes was kept, so each step looks again for a move into the next one. */
    private static List<Move> lineTo(Position start, long goal, Long2LongMap parents) {
        LongArrayList chain = new LongArrayList();
        for (long link = goal; link != shape(start); link = parents.get(link)) {
            chain.push(link);
        }
        List<Move> line = new ArrayList<>();
        Position position = start;
        while (!chain.isEmpty()) {
            Position here = position;
            long next = chain.popLong();
            Move move = here.moves().stream()
                    .filter(candidate -> shape(here.play(candidate)) == next)
                    .findFirst()
                    .orElseThrow();
            line.add(move);
            position = here.play(move);
        }
        return line;
    }

    private static long shape(Position position) {
        return position.canonical().key();
    }
}
