package dev.morris.play;

import dev.morris.InvalidInputException;
import dev.morris.rules.Position;
import dev.morris.tablebase.Progress;
import dev.morris.tablebase.Tablebase;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Makes sets of puzzles. It gathers a pool of positions from random games, ranks them by the length of the win and by
 * how tempting the wrong moves are, and takes a third of the set each from the bottom, the middle and near the top.
 */
public final class Puzzles {
    /** The size of the usual set: eight puzzles of each level. */
    public static final int DEFAULT_COUNT = 24;

    /** The seed of the usual set. */
    public static final long DEFAULT_SEED = 1;

    private static final int MOST_PUZZLES = 1000;
    private static final List<Level> LEVELS = List.of(Level.EASY, Level.MEDIUM, Level.HARD);

    /** Positions gathered beyond those wanted, to set the levels apart. */
    private static final int SURPLUS = 120;

    /** Positions of one game that are closer than this look too much alike. */
    private static final int PLIES_APART = 7;

    private Puzzles() {}

    /**
     * {@return a numbered set of puzzles, easiest first} Each is reachable, has one winning move among several, and
     * differs from the others under the board's symmetries. The set is shorter than asked, or empty, if the variant or
     * a partial table has too few such positions. The same table, count and seed give the same set on every JDK.
     *
     * @param tablebase the table to draw on, whole or partial
     * @param count how many puzzles, from 1 to 1,000
     * @param seed chooses the set
     * @throws InvalidInputException if the count is out of range
     * @throws dev.morris.TableException if the table is damaged
     */
    public static List<Puzzle> generate(Tablebase tablebase, int count, long seed) {
        return generate(tablebase, count, seed, Progress.NONE);
    }

    /**
     * {@return the set of {@link #generate(Tablebase, int, long)}}
     *
     * @param tablebase the table to draw on, whole or partial
     * @param count how many puzzles, from 1 to 1,000
     * @param seed chooses the set
     * @param progress hears how many candidates are found, and can stop a long search by throwing
     */
    public static List<Puzzle> generate(Tablebase tablebase, int count, long seed, Progress progress) {
        if (count < 1 || count > MOST_PUZZLES) {
            throw new InvalidInputException("a set has from 1 to 1,000 puzzles, not " + count);
        }
        List<Candidate> pool = gather(tablebase, count, seed, progress);
        pool.sort(Comparator.comparingInt(Candidate::hardness));
        int size = Math.min(count, pool.size());
        int surplus = pool.size() - size;
        List<Puzzle> puzzles = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            int third = 3 * i / size;
            // Of the surplus, 15% is passed over within each level and 20% between two; the most tedious 15% is left.
            int percent = 45 * i / size + 20 * third;
            Trail trail = pool.get(i + surplus * percent / 100).trail();
            Position position = trail.position;
            puzzles.add(new Puzzle(i + 1, LEVELS.get(third), position, tablebase.line(position), trail.moves()));
        }
        return List.copyOf(puzzles);
    }

    /** Wins at once, near neighbours and wins of an all too common length are used only if others are too few. */
    private static List<Candidate> gather(Tablebase tablebase, int count, long seed, Progress progress) {
        int wanted = count + SURPLUS;
        int mostOfOneLength = Math.max(count, DEFAULT_COUNT) / 2;
        Int2IntOpenHashMap ofLength = new Int2IntOpenHashMap();
        List<Candidate> pool = new ArrayList<>();
        List<Candidate> spares = new ArrayList<>();
        Wanderer wanderer = new Wanderer(tablebase, Chance.of(seed));
        for (int found = 0; found < wanted && wanderer.hasNext(); ) {
            progress.report(found, wanted);
            int notBefore = 0;
            for (Trail trail : wanderer.nextGame()) {
                Candidate candidate = Candidate.at(trail, tablebase).orElse(null);
                if (candidate != null && candidate.plies() > 1 && trail.plies >= notBefore) {
                    (ofLength.addTo(candidate.plies(), 1) < mostOfOneLength ? pool : spares).add(candidate);
                    notBefore = trail.plies + PLIES_APART;
                    found++;
                } else if (candidate != null) {
                    spares.add(candidate);
                }
            }
        }
        progress.report(wanted, wanted);
        spares.sort(Comparator.comparingInt(Candidate::hardness).reversed());
        spares.stream().limit(Math.max(0, count - pool.size())).forEach(pool::add);
        return pool;
    }
}
