package dev.morris.retrograde;

import dev.morris.index.Bits;
import dev.morris.index.Classes;
import dev.morris.index.Code;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;
import java.util.Arrays;

/**
 * One thread's work on the rows of a sliding sector; {@link SlidingPair} explains the method.
 *
 * <p>While the sector is being solved, a cell's one byte is either a code or a counter:
 *
 * <pre>
 *   1 ... exhausted - 1    a code: final, or the win that a capture gives unless a slide proves quicker
 *   exhausted + n          undecided, with n moves not yet known to lose
 * </pre>
 *
 * Counters lie above every code, so "wins sooner than was known" is one comparison.
 */
final class SlidingRow {
    private static final int BATCH = Sweep.BATCH;

    private final Row row;
    private final Sweep sweep;
    private final Children children;
    private final Classes moverClasses;
    private final int waiterMen;
    private final int columns;
    private final int exhausted;
    private final byte[] cells;
    private final Agenda agenda;

    /** The cells that have a capture that loses. */
    private final Marks losingCaptures;

    private final int[] arrivals;
    private final int[] settled;
    private final int[] origins = new int[BATCH * Row.MOST_ORIGINS];
    private final int[] quietMen = new int[BATCH];
    private final long[] entries = new long[BATCH];
    private final int[] men = new int[BATCH];
    private final int[] places = new int[BATCH];

    SlidingRow(Sector sector, Edges edges, Codes codes, Captures captures, Agenda agenda, Marks losingCaptures) {
        this.row = new Row(sector, edges);
        this.children = new Children(row, codes, captures);
        this.sweep = row.newSweep();
        this.moverClasses = sector.afterQuietMove().waiters();
        this.waiterMen = sector.material().waiter();
        this.columns = sector.columns();
        this.exhausted = 255 - row.mostMoves();
        this.cells = codes.of(sector);
        this.agenda = agenda;
        this.losingCaptures = losingCaptures;
        // One spare slot, as the loops below write an entry first and decide afterwards whether it counts.
        this.arrivals = new int[columns + 1];
        this.settled = new int[columns + 1];
    }

    /** Counts each cell's moves and accounts for its captures, which lead to sectors already solved. */
    void open(int rowNumber) {
        row.select(rowNumber);
        if (row.isLost()) {
            Arrays.fill(cells, row.firstCell, row.firstCell + columns, (byte) Code.LOST);
            agenda.add(rowNumber, Code.LOST);
            return;
        }
        int mills = 0;
        for (sweep.start(row.free); sweep.nextBatch(); ) {
            countMoves();
            mills = listCaptures(mills);
        }
        applyCaptures(rowNumber, mills);
        int stuck = ByteSearch.findAll(cells, row.firstCell, columns, exhausted, settled);
        if (lose(rowNumber, 0, stuck, Code.LOST) > 0) {
            agenda.add(rowNumber, Code.LOST);
        }
    }

    private void countMoves() {
        for (int i = 0, start = row.firstCell + sweep.first; i < sweep.count; i++) {
            cells[start + i] = (byte) (exhausted + row.moveCount(sweep.men[i]));
        }
    }

    /** Lists the arrivals whose best capture wins or loses, as arrival and score. One that draws stays counted for good. */
    private int listCaptures(int listed) {
        int[] captureScores = children.captureScores(sweep.men, sweep.millPlaces, sweep.mills);
        int count = listed;
        for (int i = 0; i < sweep.mills; i++) {
            arrivals[count] = (sweep.first + sweep.millPlaces[i]) << 8 | captureScores[i];
            count += -(captureScores[i] ^ Code.DRAW_SCORE) >>> 31;
        }
        return count;
    }

    private void applyCaptures(int rowNumber, int count) {
        for (int i = 0; i < count; i++) {
            int arrival = arrivals[i] >>> 8;
            int code = fitting(Code.ofBestScore(arrivals[i]));
            int mover = row.men(arrival);
            int found = row.origins(arrival, mover, row.capturing(mover), origins, 0);
            if (Code.isLoss(code)) {
                countDown(found, 0);
                for (int j = 0; j < found; j++) {
                    losingCaptures.set(rowNumber, origins[j]);
                }
            } else {
                agenda.add(rowNumber, code);
                win(found, code, 0);
            }
        }
    }

    /**
     * Settles the cells whose value is {@code code}: those that a capture decided, and those that the arrivals in the
     * inbox decide. Marks them in the outbox as arrivals for the other side, and returns their number.
     */
    int settle(int rowNumber, int code, Marks inbox, Marks outbox) {
        row.select(rowNumber);
        int due = agenda.has(rowNumber, code) ? ByteSearch.findAll(cells, row.firstCell, columns, code, settled) : 0;
        int count = due;
        if (inbox.isClaimed(rowNumber)) {
            count = unmove(inbox.drain(rowNumber, arrivals), fitting(code), due);
            count = Code.isLoss(code) ? lose(rowNumber, due, count, code) : count;
        }
        for (int first = 0; first < count; first += BATCH) {
            handOver(first, Math.min(BATCH, count - first), outbox);
        }
        return count;
    }

    private int unmove(int arrivalCount, int code, int settledCount) {
        int count = settledCount;
        for (int first = 0; first < arrivalCount; first += BATCH) {
            int found = findQuietOrigins(first, Math.min(BATCH, arrivalCount - first));
            count = Code.isLoss(code) ? countDown(found, count) : win(found, code, count);
        }
        return count;
    }

    /** Works out all the men first: the loop over their edges ends unpredictably, and then has little to redo. */
    private int findQuietOrigins(int first, int count) {
        for (int i = 0; i < count; i++) {
            men[i] = row.men(arrivals[first + i]);
            quietMen[i] = men[i] ^ row.capturing(men[i]);
        }
        int found = 0;
        for (int i = 0; i < count; i++) {
            found = row.origins(arrivals[first + i], men[i], quietMen[i], origins, found);
        }
        return found;
    }

    /** Gives the origins a win, and lists those for which it is news. No branch depends on the data. */
    private int win(int originCount, int code, int settledCount) {
        int count = settledCount;
        for (int i = 0; i < originCount; i++) {
            int cell = row.firstCell + origins[i];
            int known = cells[cell] & 255;
            int sooner = (code - known) >> 31;
            cells[cell] = (byte) (known + ((code - known) & sooner));
            settled[count] = origins[i];
            count -= sooner;
        }
        return count;
    }

    /** Takes one move from each undecided origin, and lists those that have none left. */
    private int countDown(int originCount, int settledCount) {
        int count = settledCount;
        for (int i = 0; i < originCount; i++) {
            int cell = row.firstCell + origins[i];
            int known = cells[cell] & 255;
            int left = known - ((exhausted - known) >>> 31);
            cells[cell] = (byte) left;
            settled[count] = origins[i];
            count += ((left ^ exhausted) - 1) >>> 31;
        }
        return count;
    }

    /** Gives the listed cells a loss. One that holds out longer by a capture leaves the list for the agenda. */
    private int lose(int rowNumber, int from, int to, int code) {
        int count = from;
        for (int i = from; i < to; i++) {
            int column = settled[i];
            int loss = losingCaptures.get(rowNumber, column) ? Math.max(code, lossByCapture(column)) : code;
            cells[row.firstCell + column] = (byte) loss;
            if (loss == code) {
                settled[count++] = column;
            } else {
                agenda.add(rowNumber, fitting(loss));
            }
        }
        return count;
    }

    /** Looks a cell's captures up again, which is rare enough to save a second byte for every cell. */
    private int lossByCapture(int column) {
        int mover = row.men(column);
        int count = 0;
        for (int i = row.origins(column, mover, mover, origins, 0) - 1; i >= 0; i--) {
            men[i] = row.men(origins[i]);
            places[count] = i;
            count += -(row.capturing(men[i]) & ~mover) >>> 31;
        }
        int[] scores = children.captureScores(men, places, count);
        int best = Code.NO_MOVE_SCORE;
        for (int i = 0; i < count; i++) {
            best = Math.max(best, scores[i]);
        }
        return Code.ofBestScore(best);
    }

    /** Marks a batch of settled cells in the other side's rows, in every column that holds their position. */
    private void handOver(int first, int count, Marks outbox) {
        for (int i = 0; i < count; i++) {
            entries[i] = moverClasses.entry(row.men(settled[first + i]));
        }
        int marks = 0;
        for (int i = 0; i < count; i++) {
            long entry = entries[i];
            int rest = Classes.symmetries(entry);
            do {
                int waiter = Bits.squeeze(row.waiterImages[Integer.numberOfTrailingZeros(rest)], Classes.free(entry));
                origins[marks++] = outbox.claim(Classes.row(entry), Subsets.rank(waiter, waiterMen));
                rest &= rest - 1;
            } while (rest != 0);
        }
        outbox.setAll(origins, marks);
    }

    /** Turns what is still undecided into draws. */
    void close(int firstRow, int endRow) {
        for (int cell = firstRow * columns; cell < endRow * columns; cell++) {
            cells[cell] &= (byte) (((cells[cell] & 255) - exhausted) >> 31);
        }
    }

    private int fitting(int code) {
        if (code >= exhausted) {
            throw new IllegalStateException(Code.plies(code) + " plies do not fit a cell with " + row.sector);
        }
        return code;
    }
}
