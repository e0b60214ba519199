package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.index.Sector;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One of the two sectors of a {@link SlidingPair}, with a view of it for each thread. */
final class SlidingSector {
    final Sector sector;
    final int partnerColumns;
    final Exits exits;

    /** Under Lasker's rule, the score of each cell's best placement. */
    final byte @Nullable [] placements;

    final byte[] cells;
    final Agenda agenda;

    /** The cells that have a capture or a placement that loses. */
    final Marks losingExits;

    private final Workspace space;
    private final PerWorker<SlidingRow> views;
    private final int[] activeRows;

    SlidingSector(Workspace space, Exits exits, byte @Nullable [] placements) {
        this.space = space;
        this.sector = exits.sector;
        this.partnerColumns = sector.after(Action.MOVE).columns();
        this.exits = exits;
        this.placements = placements;
        this.cells = space.arrays.create(sector);
        this.agenda = new Agenda(sector.rows());
        this.losingExits = new Marks(sector);
        this.views = new PerWorker<>(space.workers, () -> new SlidingRow(space, this));
        this.activeRows = new int[sector.rows()];
    }

    void open() {
        Bands bands = Exits.bands(sector);
        PerWorker<MoveCounter> counters = new PerWorker<>(
                space.workers,
                () -> new MoveCounter(space, exits.newArrivals(bands), new SlidingRow(space, this), cells));
        space.workers.forEachOne(
                bands.count(), (worker, band) -> counters.get(worker).open(band));
    }

    /** Settles the cells that have this code, and returns their number. */
    long settle(int code, Marks inbox, Marks outbox) {
        int active = 0;
        for (int row = 0; row < sector.rows(); row++) {
            activeRows[active] = row;
            active += inbox.isClaimed(row) || agenda.has(row, code) ? 1 : 0;
        }
        AtomicLong settled = new AtomicLong();
        space.workers.forEach(active, (worker, from, to) -> {
            long count = 0;
            for (int i = from; i < to; i++) {
                count += views.get(worker).settle(activeRows[i], code, inbox, outbox);
            }
            settled.addAndGet(count);
        });
        return settled.get();
    }

    void close() {
        space.workers.forEach(
                sector.rows(), (worker, from, to) -> views.get(worker).close(from, to));
        exits.release();
        if (placements != null) {
            space.arrays.giveBack(placements);
        }
        space.arrays.unpin(sector);
    }
}
