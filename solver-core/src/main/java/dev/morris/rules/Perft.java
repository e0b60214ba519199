package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedPosition;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleConsumer;

/** Counts the move sequences of a given length (perft), with a transposition table of bounded size. */
final class Perft {
    /** The depth must fit one byte of the table's key. */
    private static final int DEEPEST = 255;

    /** The table is emptied at this size, as its next doubling would not fit a small heap. */
    private static final int MOST_REMEMBERED = 750_000;

    /** How many sequences an estimate follows. */
    private static final int SAMPLE = 128;

    /** An estimate this large shows an overflow, even allowing for the error of sampling. */
    private static final double SURELY_TOO_MANY = 1e4 * Long.MAX_VALUE;

    /** Counts up to this depth are not worth estimating. */
    private static final int SHALLOW = 12;

    private static final int NODES_PER_REPORT = 1 << 16;

    private final Mechanics mechanics;
    private final MoveList[] movesByDepth;
    private final Long2LongOpenHashMap remembered = new Long2LongOpenHashMap();
    private final DoubleConsumer progress;
    private long nodes;

    private Perft(Mechanics mechanics, int depth, DoubleConsumer progress) {
        this.mechanics = mechanics;
        this.movesByDepth = new MoveList[depth];
        this.progress = progress;
        Arrays.setAll(movesByDepth, unused -> new MoveList());
        remembered.defaultReturnValue(-1);
    }

    static long count(Position position, int depth) {
        long total = depth == 0 ? 1 : 0;
        for (long count : byMove(position, depth, share -> {}).values()) {
            total += count;
        }
        return total;
    }

    /** The count for each first move. Their sum fits a {@code long} too. */
    static Map<Move, Long> byMove(Position position, int depth, DoubleConsumer progress) {
        if (depth < 0 || depth > DEEPEST) {
            throw new InvalidInputException("the depth is a number from 0 to " + DEEPEST + ", not " + depth);
        }
        if (depth > SHALLOW && estimate(position, depth) > SURELY_TOO_MANY) {
            throw overflow(depth);
        }
        Perft perft = new Perft(position.variant().mechanics(), depth, progress);
        List<Move> moves = depth == 0 ? List.of() : position.moves();
        Map<Move, Long> counts = new LinkedHashMap<>();
        double share = 1.0 / moves.size();
        long total = 0;
        try {
            for (Move move : moves) {
                long count = perft.count(position.play(move).key(), depth - 1, counts.size() * share, share);
                total = Math.addExact(total, count);
                counts.put(move, count);
            }
        } catch (ArithmeticException e) {
            throw overflow(depth);
        }
        return Collections.unmodifiableMap(counts);
    }

    private static InvalidInputException overflow(int depth) {
        return new InvalidInputException("the count at depth " + depth + " does not fit 63 bits: choose less depth");
    }

    /**
     * Estimates the count without bias, by following a random sample of the sequences from ply to ply. That shows in a
     * moment an overflow which the full count might take years to meet.
     */
    private static double estimate(Position start, int depth) {
        Random random = new Random(0);
        List<Position> sample = List.of(start);
        double count = 1;
        for (int ply = 0; ply < depth && !sample.isEmpty(); ply++) {
            List<Position> next = new ArrayList<>();
            for (Position position : sample) {
                position.moves().forEach(move -> next.add(position.play(move)));
            }
            count *= (double) next.size() / sample.size();
            Collections.shuffle(next, random);
            sample = next.subList(0, Math.min(SAMPLE, next.size()));
        }
        return count;
    }

    /** Counts a subtree that stands for {@code share} of the work, of which {@code done} lies before it. */
    private long count(long position, int depth, double done, double share) {
        if (depth == 0) {
            return 1;
        }
        MoveList moves = movesByDepth[depth - 1];
        if (depth == 1) {
            return mechanics.moves(position, moves);
        }
        long key = position << Byte.SIZE | depth; // That drops the turn, which the depth implies.
        long total = remembered.get(key);
        if (total >= 0) {
            return total;
        }
        if (++nodes % NODES_PER_REPORT == 0) {
            progress.accept(done);
        }
        total = 0;
        int size = mechanics.moves(position, moves);
        double each = share / size;
        for (int i = 0; i < size; i++) {
            total = Math.addExact(
                    total, count(PackedPosition.after(position, moves.get(i)), depth - 1, done + i * each, each));
        }
        if (remembered.size() == MOST_REMEMBERED) {
            remembered.clear();
        }
        remembered.put(key, total);
        return total;
    }
}
