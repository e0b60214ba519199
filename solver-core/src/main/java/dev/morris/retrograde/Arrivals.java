package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.SymmetrySearch;
import dev.morris.index.Bits;
import dev.morris.index.ByteLanes;
import dev.morris.index.Code;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;
import java.util.Arrays;

/**
 * Gathers what a band's arrivals are worth. An <em>arrival</em> is a set of the mover's men just after a move.
 *
 * <p>The sides then change places, so each arrival is in another row of the next sector, and reading it misses the
 * cache. A whole batch is therefore located first, and then read in a loop short enough for many misses to overlap. That
 * fetches the other lanes of each run too, as long as the symmetry keeps the first eight points among themselves.
 */
final class Arrivals {
    final Band band;

    /** By the men taken, a plane: the codes after a move that takes none, and the scores of the best captures. */
    final byte[][] values;

    /** By the men taken, less one: which men would take that many by arriving. Only placements need them. */
    final MenFlags[] closers;

    private final Workspace space;
    private final Captures[] captures;
    private final OrbitTable orbits;
    private final int waiterMen;
    private final int nextColumns;

    /** A bit for each symmetry that keeps the first eight points among themselves. */
    private final int keepLowByte;

    /** By symmetry and lane. */
    private final int[] waiterImages = new int[SymmetrySearch.MOST_SYMMETRIES << Band.LANE_BITS];

    // By place in the batch: the set's orbit, and its cell in the next sector for the first lane of its run.
    private final long[] entries;
    private final int[] firstCells;

    // The sets to be read from one array, with that cell's place there and its value.
    private final int[] items;
    private final int[] cells;
    private final byte[] firstValues;

    Arrivals(Workspace space, Sector sector, Action action, Bands bands, Captures[] captures) {
        int men = sector.material().moverAfter(action);
        this.space = space;
        this.captures = captures;
        this.band = new Band(bands, space.mechanics.allPoints(), sector.freePoints(), men);
        this.orbits = space.orbitTable(men);
        this.waiterMen = sector.material().waiter();
        this.nextColumns = sector.after(action).columns();
        this.values = new byte[1 + captures.length][];
        for (int taken = 0; taken < values.length; taken++) {
            values[taken] = band.newPlane();
        }
        this.closers = new MenFlags[action == Action.PLACE ? captures.length : 0];
        for (int i = 0; i < closers.length; i++) {
            closers[i] = new MenFlags(band, men);
        }
        int keep = 0;
        for (int symmetry = 0; symmetry < space.symmetries.count(); symmetry++) {
            keep |= space.symmetries.apply(symmetry, 255) <= 255 ? 1 << symmetry : 0;
        }
        this.keepLowByte = keep;
        this.entries = new long[band.men.length];
        this.firstCells = new int[entries.length];
        this.items = new int[entries.length];
        this.cells = new int[entries.length];
        this.firstValues = new byte[entries.length];
    }

    /** Starts on a band. A plane of captures holds {@link Code#DRAW_SCORE} where there is none. */
    void select(int number) {
        band.select(number);
        for (int symmetry = 0; symmetry < space.symmetries.count(); symmetry++) {
            for (int lane = 0; lane < band.lanes; lane++) {
                waiterImages[symmetry << Band.LANE_BITS | lane] = space.symmetries.apply(symmetry, band.waiters[lane]);
            }
        }
        for (int taken = 1; taken < values.length; taken++) {
            Arrays.fill(values[taken], 0, band.place((band.lanes + 7) & -8, 0), (byte) Code.DRAW_SCORE);
        }
        for (MenFlags flags : closers) {
            flags.clear();
        }
    }

    /** Gathers every value of the band's batch. */
    void gather(byte[] afterQuietMove) {
        for (int item = 0; item < band.count; item++) {
            items[item] = item;
        }
        locate(band.count);
        copy(afterQuietMove, firstCells, band.count, values[0]);
        for (int taken = 1; taken < values.length; taken++) {
            copyCaptures(taken, listClosers(taken));
        }
    }

    /** Gathers the batch's captures alone. */
    void gatherCaptures() {
        for (int taken = 1; taken < values.length; taken++) {
            int count = listClosers(taken);
            locate(count);
            copyCaptures(taken, count);
        }
    }

    private int listClosers(int taken) {
        int count = 0;
        for (int item = 0; item < band.count; item++) {
            items[count] = item;
            count += -Captures.closers(space.mechanics, band.men[item], taken) >>> 31;
        }
        return count;
    }

    private void locate(int count) {
        for (int i = 0; i < count; i++) {
            entries[items[i]] = orbits.entry(band.men[items[i]]);
        }
        for (int i = 0; i < count; i++) {
            int item = items[i];
            long entry = entries[item];
            int lane = band.runs[band.runStarts[band.men[item] & 255]] & Band.LANE_MASK;
            int image = waiterImages[OrbitTable.firstSymmetry(entry) << Band.LANE_BITS | lane];
            firstCells[item] = OrbitTable.row(entry) * nextColumns + column(image, OrbitTable.free(entry));
        }
    }

    private int column(int waiterImage, int free) {
        return Subsets.rank(Bits.squeeze(waiterImage, free), waiterMen);
    }

    private void copyCaptures(int taken, int count) {
        int[] shifts = captures[taken - 1].shifts;
        for (int i = 0; i < count; i++) {
            cells[i] = firstCells[items[i]] - shifts[OrbitTable.row(entries[items[i]])];
        }
        copy(captures[taken - 1].scores, cells, count, values[taken]);
        for (int i = 0; closers.length > 0 && i < count; i++) {
            closers[taken - 1].set(items[i], Captures.closers(space.mechanics, band.men[items[i]], taken));
        }
    }

    private void copy(byte[] source, int[] sourceCells, int count, byte[] plane) {
        // The processor looks only so many instructions ahead, so each one more in this loop is fewer misses at once.
        for (int i = 0; i < count; i++) {
            firstValues[i] = source[sourceCells[i]];
        }
        for (int i = 0; i < count; i++) {
            copyRun(items[i], source, sourceCells[i], firstValues[i], plane);
        }
    }

    private void copyRun(int item, byte[] source, int firstCell, byte firstValue, byte[] plane) {
        int[] runs = band.runs;
        int base = band.baseRanks[item] * ByteLanes.COUNT;
        int at = band.runStarts[band.men[item] & 255];
        int end = band.runStarts[(band.men[item] & 255) + 1];
        plane[base + (runs[at] >>> Band.LANE_BITS)] = firstValue;
        if (at + 1 == end) {
            return;
        }
        int symmetry = OrbitTable.firstSymmetry(entries[item]);
        int free = OrbitTable.free(entries[item]);
        int images = symmetry << Band.LANE_BITS;
        int firstImage = waiterImages[images | (runs[at] & Band.LANE_MASK)];
        if ((keepLowByte >>> symmetry & 1) != 0) {
            // The lanes' columns differ only by what the lowest byte adds to a rank.
            int start = firstCell - Subsets.rankWithinByte(firstImage, free);
            while (++at != end) {
                int image = waiterImages[images | (runs[at] & Band.LANE_MASK)];
                plane[base + (runs[at] >>> Band.LANE_BITS)] = source[start + Subsets.rankWithinByte(image, free)];
            }
        } else {
            int start = firstCell - column(firstImage, free);
            while (++at != end) {
                int image = waiterImages[images | (runs[at] & Band.LANE_MASK)];
                plane[base + (runs[at] >>> Band.LANE_BITS)] = source[start + column(image, free)];
            }
        }
    }
}
