package dev.morris.retrograde;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Mechanics;
import dev.morris.index.Bits;
import dev.morris.index.ByteLanes;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;
import java.util.Arrays;

/**
 * One thread's work on the rows of a sliding sector; {@link SlidingPair} explains the method.
 *
 * <p>While the sector is being solved, a cell's one byte is either a code or a counter:
 *
 * <pre>
 *   1 ... exhausted - 1    a code: final, or the win that an exit gives unless a slide proves quicker
 *   exhausted + n          undecided, with n moves not yet known to lose
 * </pre>
 *
 * Counters lie above every code, so "wins sooner than was known" is one comparison.
 */
final class SlidingRow {
    private static final int BATCH = Row.BATCH;

    final Row row;
    final int exhausted;

    private final Mechanics mechanics;
    private final SlidingSector shared;
    private final OrbitTable moverOrbits;
    private final int waiterMen;
    private final int columns;
    private final byte[] cells;
    private final PendingExits pending;

    private final int[] arrivals;
    private final int[] settled;
    private final int[] origins;

    private final long[] entries = new long[BATCH];
    private final int[] ranks = new int[BATCH];

    SlidingRow(Workspace space, SlidingSector shared) {
        Sector sector = shared.sector;
        this.row = new Row(space, sector);
        this.mechanics = space.mechanics;
        this.shared = shared;
        this.moverOrbits = space.orbitTable(sector.material().mover());
        this.waiterMen = sector.material().waiter();
        this.columns = sector.columns();
        // A counter must reach 255 at most: the cell's moves, and one for a placement that draws. A code must also
        // leave
        // room for a ply more for each man that is placed before it.
        this.exhausted =
                Math.min(254 - row.mostMoves, 254 - 2 * mechanics.options().men());
        this.cells = shared.cells;
        this.pending = shared.pending;
        // One spare slot, as the loops below write an entry first and decide afterwards whether it counts.
        this.arrivals = new int[columns + 1];
        this.settled = new int[columns + 1];
        this.origins = new int[BATCH * row.mostMoves];
    }

    /** For a row whose waiter has already won. */
    void loseRow(int rowNumber) {
        Arrays.fill(cells, row.firstCell, row.firstCell + columns, (byte) PackedValue.LOST);
        pending.add(rowNumber, PackedValue.LOST);
    }

    /** Accounts for the selected row's placements and captures, which lead to sectors already solved. */
    void takeExits(int rowNumber, byte[][] captureScores, int firstPlace) {
        if (shared.placements != null) {
            takePlacements(rowNumber, shared.placements);
        }
        for (int taken = 1; taken <= row.mostTaken; taken++) {
            takeCaptures(rowNumber, taken, listCaptures(captureScores[taken], firstPlace));
        }
        int stuck = ByteLanes.findAll(cells, row.firstCell, columns, exhausted, settled);
        if (lose(rowNumber, 0, stuck, PackedValue.LOST) > 0) {
            pending.add(rowNumber, PackedValue.LOST);
        }
    }

    private void takePlacements(int rowNumber, byte[] scores) {
        for (int column = 0, cell = row.firstCell; column < columns; column++, cell++) {
            int code = fitting(PackedValue.ofBestScore(scores[cell]));
            if (code == PackedValue.DRAW) {
                cells[cell]++;
            } else if (PackedValue.isLoss(code)) {
                shared.losingExits.set(rowNumber, column);
            } else {
                cells[cell] = (byte) code;
                pending.add(rowNumber, code);
            }
        }
    }

    /** Lists the arrivals whose best capture wins or loses, as arrival and score. One that draws stays counted for good. */
    private int listCaptures(byte[] plane, int firstPlace) {
        int count = 0;
        for (int arrival = 0; arrival < columns; arrival++) {
            int score = plane[firstPlace + arrival * ByteLanes.COUNT] & 255;
            arrivals[count] = arrival << 8 | score;
            count += -(score ^ PackedValue.DRAW_SCORE) >>> 31;
        }
        return count;
    }

    private void takeCaptures(int rowNumber, int taken, int count) {
        for (int i = 0; i < count; i++) {
            int arrival = arrivals[i] >>> 8;
            int code = fitting(PackedValue.ofBestScore(arrivals[i]));
            int mover = row.men(arrival);
            int found = row.origins(arrival, mover, row.takers(mover, taken), origins, 0);
            if (PackedValue.isLoss(code)) {
                countDown(found, 0);
                for (int j = 0; j < found; j++) {
                    shared.losingExits.set(rowNumber, origins[j]);
                }
            } else {
                pending.add(rowNumber, code);
                win(found, code, 0);
            }
        }
    }

    /**
     * Settles the cells whose value is {@code code}: those that an exit decided, and those that the arrivals in the
     * inbox decide. Marks them in the outbox as arrivals for the other side, and returns their number.
     */
    int settle(int rowNumber, int code, CellBitmap inbox, CellBitmap.Sender outbox) {
        row.select(rowNumber);
        int due = pending.has(rowNumber, code) ? ByteLanes.findAll(cells, row.firstCell, columns, code, settled) : 0;
        int count = due;
        if (inbox.isMarked(rowNumber)) {
            count = unmove(inbox.drain(rowNumber, arrivals), fitting(code), due);
            count = PackedValue.isLoss(code) ? lose(rowNumber, due, count, code) : count;
        }
        for (int first = 0; first < count; first += BATCH) {
            handOver(first, Math.min(BATCH, count - first), outbox);
        }
        return count;
    }

    private int unmove(int arrivalCount, int code, int settledCount) {
        int count = settledCount;

        for (int first = 0; first < arrivalCount; first += BATCH) {
            int found = row.quietOrigins(arrivals, first, Math.min(BATCH, arrivalCount - first), origins);
            count = PackedValue.isLoss(code) ? countDown(found, count) : win(found, code, count);
        }
        return count;
    }

    /** Gives the origins a win, and lists those for which it is news. No branch depends on the data. */
    private int win(int originCount, int code, int settledCount) {
        int count = settledCount;
        for (int i = 0; i < originCount; i++) {
            int origin = origins[i];
            int cell = row.firstCell + origin;
            int known = cells[cell] & 255;
            int sooner = (code - known) >> 31;
            cells[cell] = (byte) (known + ((code - known) & sooner));
            settled[count] = origin;
            count -= sooner;
        }
        return count;
    }

    /** Takes one move from each undecided origin, and lists those that have none left. */
    private int countDown(int originCount, int settledCount) {
        int count = settledCount;
        for (int i = 0; i < originCount; i++) {
            int origin = origins[i];
            int cell = row.firstCell + origin;
            int known = cells[cell] & 255;
            int left = known - ((exhausted - known) >>> 31);
            cells[cell] = (byte) left;
            settled[count] = origin;
            count += ((left ^ exhausted) - 1) >>> 31;
        }
        return count;
    }

    /** Gives the listed cells a loss. One that holds out longer by an exit is left pending. */
    private int lose(int rowNumber, int from, int to, int code) {
        int count = from;
        for (int i = from; i < to; i++) {
            int column = settled[i];
            int loss = shared.losingExits.get(rowNumber, column) ? Math.max(code, lossByExit(column)) : code;
            cells[row.firstCell + column] = (byte) loss;
            if (loss == code) {
                settled[count++] = column;
            } else {
                pending.add(rowNumber, fitting(loss));
            }
        }
        return count;
    }

    /** Looks a cell's exits up again, which is rare enough to save a second byte for every cell. */
    private int lossByExit(int column) {
        int mover = row.men(column);
        int best =
                shared.placements == null ? PackedValue.NO_MOVE_SCORE : shared.placements[row.firstCell + column] & 255;
        for (int rest = row.mostTaken == 0 ? 0 : mover; rest != 0; rest &= rest - 1) {
            for (int targets = row.targets(mover, Integer.numberOfTrailingZeros(rest));
                    targets != 0;
                    targets &= targets - 1) {
                int moved = mover ^ (rest & -rest) ^ (targets & -targets);
                int taken = mechanics.taken(moved, Integer.numberOfTrailingZeros(targets), row.waiter);
                best = taken == 0 ? best : Math.max(best, captureScore(moved, shared.exits.captures[taken - 1]));
            }
        }
        return PackedValue.ofBestScore(best);
    }

    private int captureScore(int moved, Captures captures) {
        long entry = moverOrbits.entry(moved);
        int start = OrbitTable.row(entry) * shared.partnerColumns - captures.shifts[OrbitTable.row(entry)];
        return captures.scores[start + partnerColumn(entry, OrbitTable.firstSymmetry(entry))] & 255;
    }

    /** The column of this row's waiter, once the sides have changed places. */
    private int partnerColumn(long entry, int symmetry) {
        return Subsets.rank(Bits.squeeze(row.waiterImages[symmetry], OrbitTable.free(entry)), waiterMen);
    }

    /** Marks a batch of settled cells in the other side's rows, in every column that holds their position. */
    private void handOver(int first, int count, CellBitmap.Sender outbox) {
        for (int i = 0; i < count; i++) {
            ranks[i] = moverOrbits.rank(row.men(settled[first + i]));
        }
        moverOrbits.entries(ranks, count, entries);
        for (int i = 0; i < count; i++) {
            long entry = entries[i];
            int rest = OrbitTable.symmetries(entry);
            do {
                outbox.mark(OrbitTable.row(entry), partnerColumn(entry, Integer.numberOfTrailingZeros(rest)));
                rest &= rest - 1;
            } while (rest != 0);
        }
    }

    /** Turns what is still undecided into draws. */
    void close(int firstRow, int endRow) {
        int cell = firstRow * columns;
        int end = endRow * columns;
        for (; cell <= end - ByteLanes.COUNT; cell += ByteLanes.COUNT) {
            long lanes = ByteLanes.read(cells, cell);
            ByteLanes.write(
                    cells,
                    cell,
                    lanes & ByteLanes.widen(ByteLanes.greater(exhausted * ByteLanes.LOW_BITS, lanes) >>> 7));
        }
        for (; cell < end; cell++) {
            cells[cell] = (cells[cell] & 255) < exhausted ? cells[cell] : PackedValue.DRAW;
        }
    }

    private int fitting(int code) {
        if (code >= exhausted) {
            throw new InvalidInputException(row.sector.index().variant() + " cannot be solved: with " + row.sector
                    + ", a game lasts longer than the " + PackedValue.plies(exhausted - 1)
                    + " plies that a cell holds");
        }
        return code;
    }
}
