package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.SymmetrySearch;
import dev.morris.index.Bits;
import dev.morris.index.Branchless;
import dev.morris.index.ByteLanes;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;

/**
 * Fetches, for each row of a {@link Band}, the value of every successor: every set that the mover's men can form by one
 * action.
 *
 * <p>Once the sides swap, each successor is in another row of the next sector, and reading it misses the cache. A whole
 * batch is therefore located first, and then fetched in a loop short enough for many misses to overlap. If the
 * canonicalising symmetry keeps the first eight points among themselves, the cells of a run lie side by side there, and
 * share one miss.
 */
final class SuccessorValues {
    /** The cells of one run seldom lie further apart than this. */
    private static final int USUAL_SPAN = 20;

    final Band band;

    /** A plane for each number of men taken: the codes after a move that takes none, then the best captures' scores. */
    final byte[][] values;

    /** By the men taken, less one: the men whose placement would take that many. Empty for other moves. */
    final FlagsPerMan[] millClosers;

    private final SolveContext context;
    private final Captures[] captures;
    private final OrbitTable orbits;
    private final int waiterMen;
    private final int nextColumns;

    /** A bit for each symmetry that keeps the first eight points among themselves. */
    private final int keepLowByte;

    /** Each lane's waiter under each symmetry, at {@code symmetry << LANE_BITS | lane}. */
    private final int[] waiterImages = new int[SymmetrySearch.MOST_SYMMETRIES << Band.LANE_BITS];

    // By item of the batch: the set's entry in the orbit table, and where the cells of its run start in the next
    // sector.
    private final long[] entries;
    private final int[] starts;

    // The items to be read from one array, where their runs start in that array, and their men in mills.
    private final int[] items;
    private final int[] cells;
    private final int[] closingMen;

    @SuppressWarnings("unused") // It keeps the reads from being optimised away.
    private int prefetched;

    SuccessorValues(SolveContext context, Sector sector, Action action, Bands bands, Captures[] captures) {
        int men = sector.material().moverAfter(action);
        this.context = context;
        this.captures = captures;
        this.band = new Band(bands, context.mechanics.allPoints(), sector.freePoints(), men);
        this.orbits = context.orbitTable(men);
        this.waiterMen = sector.material().waiter();
        this.nextColumns = sector.after(action).columns();
        this.values = new byte[1 + captures.length][];
        for (int taken = 0; taken < values.length; taken++) {
            values[taken] = band.newPlane();
        }
        this.millClosers = new FlagsPerMan[action == Action.PLACE ? captures.length : 0];
        for (int i = 0; i < millClosers.length; i++) {
            millClosers[i] = new FlagsPerMan(band, men);
        }
        int keep = 0;
        for (int symmetry = 0; symmetry < context.symmetries.count(); symmetry++) {
            keep |= context.symmetries.apply(symmetry, 255) <= 255 ? 1 << symmetry : 0;
        }
        this.keepLowByte = keep;
        this.entries = new long[band.men.length];
        this.starts = new int[entries.length];
        this.items = new int[entries.length];
        this.cells = new int[entries.length];
        this.closingMen = new int[entries.length];
    }

    /** Starts on a band. A plane of captures holds {@link PackedValue#DRAW_SCORE} where there is none. */
    void select(int number) {
        band.select(number);
        for (int symmetry = 0; symmetry < context.symmetries.count(); symmetry++) {
            for (int lane = 0; lane < band.lanes; lane++) {
                waiterImages[symmetry << Band.LANE_BITS | lane] =
                        context.symmetries.apply(symmetry, band.waiters[lane]);
            }
        }
        for (int taken = 1; taken < values.length; taken++) {
            band.clear(values[taken], PackedValue.DRAW_SCORE);
        }
        for (FlagsPerMan flags : millClosers) {
            flags.clear();
        }
    }

    /** Gathers every value of the band's batch. */
    void gather(byte[] withoutCapture) {
        for (int item = 0; item < band.count; item++) {
            items[item] = item;
        }
        locate(band.count);
        System.arraycopy(starts, 0, cells, 0, band.count);
        copy(withoutCapture, band.count, values[0]);
        for (int taken = 1; taken < values.length; taken++) {
            copyCaptures(taken, listMillClosers(taken));
        }
    }

    /** Gathers the batch's captures alone. */
    void gatherCaptures() {
        for (int taken = 1; taken < values.length; taken++) {
            int count = listMillClosers(taken);
            locate(count);
            copyCaptures(taken, count);
        }
    }

    /** Lists in {@link #items} the sets in which some man may just have taken so many. */
    private int listMillClosers(int taken) {
        int count = 0;
        for (int item = 0; item < band.count; item++) {
            int men = Captures.millClosers(context.mechanics, band.men[item], taken);
            items[count] = item;
            closingMen[count] = men;
            count += Branchless.oneIfPositive(men);
        }
        return count;
    }

    /** Fills {@link #entries} and {@link #starts} for the listed items. */
    private void locate(int count) {
        for (int i = 0; i < count; i++) {
            entries[items[i]] = orbits.entry(band.men[items[i]]);
        }
        // A waiter on the lowest free points of the first eight has the lowest column that any lane can have.
        int lowest = (1 << Integer.bitCount(band.waiters[0] & 255)) - 1;
        for (int i = 0; i < count; i++) {
            long entry = entries[items[i]];
            int symmetry = OrbitTable.firstSymmetry(entry);
            int start = OrbitTable.row(entry) * nextColumns;
            if (keepsLowByte(symmetry)) {
                int upper = Bits.squeeze(waiterImages[symmetry << Band.LANE_BITS] & ~255, OrbitTable.free(entry));
                start += Subsets.rank(upper | lowest, waiterMen);
            }
            starts[items[i]] = start;
        }
    }

    private boolean keepsLowByte(int symmetry) {
        return (keepLowByte >>> symmetry & 1) != 0;
    }

    private void copyCaptures(int taken, int count) {
        int[] shifts = captures[taken - 1].shifts;
        for (int i = 0; i < count; i++) {
            cells[i] = starts[items[i]] - shifts[OrbitTable.row(entries[items[i]])];
        }
        copy(captures[taken - 1].scores, count, values[taken]);
        for (int i = 0; millClosers.length > 0 && i < count; i++) {
            millClosers[taken - 1].set(items[i], closingMen[i]);
        }
    }

    private void copy(byte[] source, int count, byte[] plane) {
        // Java has no prefetch instruction, so this reads both ends of each run's cells.
        int sum = 0;
        for (int i = 0, last = source.length - 1; i < count; i++) {
            sum += source[cells[i]] + source[Math.min(last, cells[i] + USUAL_SPAN)];
        }
        prefetched = sum;
        for (int i = 0; i < count; i++) {
            copyRun(items[i], source, cells[i], plane);
        }
    }

    private void copyRun(int item, byte[] source, int start, byte[] plane) {
        int[] runs = band.runs;
        int base = band.baseRanks[item] * ByteLanes.COUNT;
        int at = band.runStarts[band.men[item] & 255];
        int end = band.runStarts[(band.men[item] & 255) + 1];
        int symmetry = OrbitTable.firstSymmetry(entries[item]);
        int free = OrbitTable.free(entries[item]);
        int images = symmetry << Band.LANE_BITS;
        if (keepsLowByte(symmetry)) {
            do {
                int image = waiterImages[images | (runs[at] & Band.LANE_MASK)];
                plane[base + (runs[at] >>> Band.LANE_BITS)] = source[start + Subsets.rankWithinByte(image, free)];
            } while (++at != end);
        } else {
            do {
                int image = Bits.squeeze(waiterImages[images | (runs[at] & Band.LANE_MASK)], free);
                plane[base + (runs[at] >>> Band.LANE_BITS)] = source[start + Subsets.rank(image, waiterMen)];
            } while (++at != end);
        }
    }
}
