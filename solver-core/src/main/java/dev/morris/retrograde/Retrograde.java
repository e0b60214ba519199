package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.index.Index;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The work on whole sectors, each job shared between the threads. A {@link Schedule} gives the order. */
public final class Retrograde {
    private final Workspace space;
    private final Workers workers;
    private final SectorArrays arrays;

    public Retrograde(Index index, Workers workers, SectorArrays arrays) {
        this.space = new Workspace(index, workers, arrays);
        this.workers = workers;
        this.arrays = arrays;
    }

    /** Solves a step's sectors; {@code onSettled} hears now and then how many more cells have their value. */
    public void solve(List<Sector> sectors, LongConsumer onSettled) {
        Sector first = sectors.get(0);
        if (first.allows(Action.MOVE)) {
            solveSliding(sectors, onSettled);
            return;
        }
        Exits exits = new Exits(space, first, Action.PLACE);
        byte[] cells = arrays.create(first);
        scorePlacements(exits, cells, true);
        arrays.unpin(first);
    }

    /** All exits come first, so that the sectors they lead to need not be in memory together with these. */
    private void solveSliding(List<Sector> sectors, LongConsumer onSettled) {
        byte[] @Nullable [] placements = new byte[sectors.size()][];
        List<Exits> exits = new ArrayList<>();
        for (Sector sector : sectors) {
            if (sector.allows(Action.PLACE)) {
                Exits placing = new Exits(space, sector, Action.PLACE);
                placements[exits.size()] = scorePlacements(placing, arrays.borrow(sector.size()), false);
            }
            exits.add(new Exits(space, sector, Action.MOVE));
        }
        List<SlidingSector> pair = new ArrayList<>();
        for (int i = 0; i < sectors.size(); i++) {
            pair.add(new SlidingSector(space, exits.get(i), placements[i]));
            pair.get(i).open();
        }
        SlidingPair.solve(pair.get(0), pair.get(pair.size() - 1), onSettled);
        for (SlidingSector solved : pair) {
            solved.close();
        }
    }

    private byte[] scorePlacements(Exits exits, byte[] out, boolean asCodes) {
        Sector sector = exits.sector;
        Bands bands = Exits.bands(sector);
        PerWorker<OnePly> plies = OnePly.of(space, exits, bands, arrays.pin(sector.after(Action.PLACE)));
        workers.forEachOne(bands.count(), (worker, band) -> {
            int start = bands.start(band) * sector.columns();
            plies.get(worker).score(band, out, start);
            if (asCodes) {
                toCodes(sector, bands.start(band), bands.start(band + 1), out, start);
            }
        });
        arrays.unpin(sector.after(Action.PLACE));
        exits.release();
        return out;
    }

    /** Turns the best scores of some rows into their codes. */
    private void toCodes(Sector sector, int firstRow, int endRow, byte[] scores, int start) {
        PackedValue.ofBestScores(scores, start, start + (endRow - firstRow) * sector.columns());
        for (int row = firstRow, at = start; row < endRow; row++, at += sector.columns()) {
            if (space.mechanics.hasWon(sector.waiters().representative(row))) {
                Arrays.fill(scores, at, at + sector.columns(), (byte) PackedValue.LOST);
            }
        }
    }

    /**
     * Gives a sector that has only its losses its wins too. A win depends on losses alone, so the sectors that it leads
     * to need no more than theirs, and it does not matter which wins other threads have filled in so far.
     */
    public void fillWins(Sector sector) {
        lookOnePlyAhead(sector, Retrograde::fillWins);
    }

    private static void fillWins(byte[] found, byte[] cells, int start, int length) {
        for (int i = 0; i < length; i++) {
            // Without a branch: the code found, unless it or the stored one is a loss.
            cells[start + i] |= (byte) (found[i] & (((found[i] | cells[start + i]) & 1) - 1));
        }
    }

    /** Fills in the wins, and returns the first cell whose code is then not that of its best move, or -1. */
    public int findContradiction(Sector sector) {
        AtomicInteger first = new AtomicInteger(Integer.MAX_VALUE);
        lookOnePlyAhead(sector, (found, cells, start, length) -> {
            fillWins(found, cells, start, length);
            int mismatch = Arrays.mismatch(found, 0, length, cells, start, start + length);
            if (mismatch >= 0) {
                first.accumulateAndGet(start + mismatch, Math::min);
            }
        });
        return first.get() == Integer.MAX_VALUE ? -1 : first.get();
    }

    private interface CodeSink {
        /** Takes the first {@code length} codes found, which belong to the cells from {@code start} on. */
        void accept(byte[] found, byte[] cells, int start, int length);
    }

    /** Works out each cell's code from those of its moves. */
    private void lookOnePlyAhead(Sector sector, CodeSink sink) {
        List<Exits> exits = new ArrayList<>();
        for (Action action : Action.values()) {
            if (sector.allows(action)) {
                exits.add(new Exits(space, sector, action));
            }
        }
        Bands bands = Exits.bands(sector);
        List<PerWorker<OnePly>> plies = new ArrayList<>();
        for (Exits each : exits) {
            plies.add(OnePly.of(space, each, bands, arrays.pin(sector.after(each.action))));
        }
        byte[] cells = arrays.pin(sector);
        PerWorker<byte[]> buffers = new PerWorker<>(workers, () -> new byte[bands.width * sector.columns()]);
        workers.forEachOne(bands.count(), (worker, band) -> {
            byte[] found = buffers.get(worker);
            int length = (bands.start(band + 1) - bands.start(band)) * sector.columns();
            Arrays.fill(found, 0, length, (byte) PackedValue.NO_MOVE_SCORE);
            for (PerWorker<OnePly> ply : plies) {
                ply.get(worker).score(band, found, 0);
            }
            toCodes(sector, bands.start(band), bands.start(band + 1), found, 0);
            sink.accept(found, cells, bands.start(band) * sector.columns(), length);
        });
        arrays.unpin(sector);
        for (Exits each : exits) {
            arrays.unpin(sector.after(each.action));
            each.release();
        }
    }

    public OutcomeCounts outcomeCounts(Sector sector) {
        byte[] cells = arrays.pin(sector);
        OutcomeCounts[] parts = new OutcomeCounts[workers.count()];
        Arrays.fill(parts, OutcomeCounts.EMPTY);
        workers.forEach(sector.rows(), (worker, from, to) -> {
            parts[worker] = parts[worker].plus(OutcomeCounts.of(sector, cells, from, to));
        });
        arrays.unpin(sector);
        OutcomeCounts whole = OutcomeCounts.EMPTY;
        for (OutcomeCounts part : parts) {
            whole = whole.plus(part);
        }
        return whole;
    }
}
