package dev.morris.tablebase;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.bitboard.Material;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.retrograde.Schedule;
import dev.morris.retrograde.SectorArrays;
import dev.morris.rules.Variant;
import dev.morris.store.TableFile;
import dev.morris.store.TableWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Solves a variant by retrograde analysis. A solver is an immutable set of options; the values never depend on them.
 *
 * <pre>{@code
 * Solution solution = Solver.of(Variant.SIX).withThreads(2).solveTo(Path.of("six.morris"));
 * }</pre>
 *
 * <p>No thread outlives a solve, however it ends.
 */
public final class Solver {
    private static final int MOST_THREADS = 1024;
    private static final int WHOLE_GAME = 0;
    private static final long MOST_CELLS_KEPT = 1L << 30;

    private final Variant variant;
    private final int threads;
    private final int maxMen;
    private final Progress progress;

    private Solver(Variant variant, int threads, int maxMen, Progress progress) {
        this.variant = Objects.requireNonNull(variant);
        this.threads = threads;
        this.maxMen = maxMen;
        this.progress = Objects.requireNonNull(progress);
    }

    /**
     * {@return a solver for the whole game, with a thread for each processor}
     *
     * @param variant the game to solve
     */
    public static Solver of(Variant variant) {
        int processors = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
        return new Solver(variant, processors, WHOLE_GAME, Progress.NONE);
    }

    /**
     * {@return whether a variant has over 2^27 cells, so that it is solved only on request}
     *
     * @param variant any variant
     */
    public static boolean isLarge(Variant variant) {
        return Index.of(variant).isLarge();
    }

    /**
     * {@return this solver with another number of threads}
     *
     * @param threads from 1 to 1,024, the calling thread included
     * @throws InvalidInputException for any other number
     */
    public Solver withThreads(int threads) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new InvalidInputException("a solve uses from 1 to " + MOST_THREADS + " threads, not " + threads);
        }
        return new Solver(variant, threads, maxMen, progress);
    }

    /**
     * {@return this solver limited to positions with empty hands and few men}
     *
     * @param maxMen the most men a side, from 3 to the variant's number; without captures, that number alone
     * @throws InvalidInputException for any other number
     */
    public Solver withMaxMen(int maxMen) {
        int fewest = variant.captures() ? Material.FEWEST_MEN : variant.menPerSide();
        if (maxMen < fewest || maxMen > variant.menPerSide()) {
            String range =
                    fewest == variant.menPerSide() ? "exactly " + fewest : fewest + " to " + variant.menPerSide();
            throw new InvalidInputException("a side of " + variant + " slides with " + range + " men, not " + maxMen);
        }
        return new Solver(variant, threads, maxMen, progress);
    }

    /**
     * {@return this solver with a listener for its progress}
     *
     * @param progress the listener
     */
    public Solver withProgress(Progress progress) {
        return new Solver(variant, threads, maxMen, progress);
    }

    /** {@return how many cells a solve from nothing has to value} It takes no time to tell. */
    public long cells() {
        return Sector.cells(unsolved(Index.of(variant), null));
    }

    /**
     * Solves from nothing, in memory. Past 2^30 cells, which only {@code nine} with more than six men has, sectors are
     * dropped once they have served: such a solve gives its time and the start's value, and {@link #solveTo} the rest.
     *
     * @return the values, and what they cost
     * @throws TableException if the heap is too small; that is known before the work starts
     * @throws InterruptedException if the calling thread is interrupted
     */
    public Solution solve() throws InterruptedException {
        Index index = Index.of(variant);
        SolveRun run = new SolveRun(index, progress);
        List<Sector> unsolved = unsolved(index, null);
        Room.requireArrays(unsolved);
        Schedule schedule = new Schedule(unsolved, Sector.cells(unsolved) <= MOST_CELLS_KEPT);
        byte[] @Nullable [] codes = run(run, index, schedule, Room.temporaryFolder(), null);
        return new Solution(
                new Tablebase(variant, new SolvedCells(index, codes), false), threads, unsolved, 0, 0, run.phases());
    }

    /**
     * Solves into a table file. A partial table of this variant at the path is continued, and keeps every sector that
     * was finished however the solve ends. A complete or damaged table is replaced, atomically, at the very end; but a
     * solve limited by {@link #withMaxMen} leaves a complete one as it is. Nothing else is ever replaced.
     *
     * @param path the file
     * @return the table, opened, and what it cost
     * @throws TableException if the path holds something else, another solve is writing it, it cannot be written, or
     *     the heap or the disk is too small
     * @throws InterruptedException if the calling thread is interrupted
     */
    public Solution solveTo(Path path) throws InterruptedException {
        Index index = Index.of(variant);
        SolveRun run = new SolveRun(index, progress);
        try (TableWriter writer = TableWriter.claim(path, index, maxMen != WHOLE_GAME)) {
            List<Sector> unsolved = unsolved(index, writer.stored());
            int resumed = unsolved(index, null).size() - unsolved.size();
            Room.requireArrays(unsolved);
            Room.requireDisk(path, unsolved, writer.freeBytes());
            run(run, index, new Schedule(unsolved, false), path.toAbsolutePath().resolveSibling("."), writer);
            writer.finish();
            TableFile table = TableFile.open(path);
            run.end(SolveRun.Phase.WRITE);
            Tablebase tablebase = new Tablebase(variant, new StoredCells(table), false);
            return new Solution(tablebase, threads, unsolved, resumed, table.bytes(), run.phases());
        }
    }

    private byte[] @Nullable [] run(
            SolveRun run, Index index, Schedule schedule, Path folder, @Nullable TableWriter writer)
            throws InterruptedException {
        try (SectorArrays arrays = Room.arrays("solving " + variant, index, schedule, threads, folder)) {
            return Interrupts.allowedIn("solving " + variant, () -> {
                run.solve(schedule, arrays, threads, writer);
                return arrays.inMemory();
            });
        } catch (OutOfMemoryError e) {
            throw Room.tooLittleHeap("solving " + variant, "ran out of heap");
        }
    }

    private List<Sector> unsolved(Index index, @Nullable TableFile stored) {
        List<Sector> unsolved = new ArrayList<>();
        for (Sector sector : index.sectors()) {
            Material men = sector.material();
            boolean wanted =
                    maxMen == WHOLE_GAME || (!men.hasMenInHand() && Math.max(men.mover(), men.waiter()) <= maxMen);
            if (wanted && (stored == null || !stored.has(sector))) {
                unsolved.add(sector);
            }
        }
        return unsolved;
    }
}
