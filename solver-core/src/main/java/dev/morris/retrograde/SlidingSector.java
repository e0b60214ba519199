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
    final PendingExits pending;

    /** The cells that have a capture or a placement that loses. */
    final CellBitmap losingExits;

    /**
     * The arrivals that the partner has just settled, by the lowest bit of their code. A sector that is its own partner
     * marks those of one ply while it reads those of the ply before, and so needs two.
     */
    private final CellBitmap[] inboxes;

    private final Workspace space;
    private final PerWorker<SlidingRow> views;
    private final PerWorker<CellBitmap.Sender> senders;
    private final int[] activeRows;

    SlidingSector(Workspace space, Exits exits, byte @Nullable [] placements) {
        this.space = space;
        this.sector = exits.sector;
        this.partnerColumns = sector.after(Action.MOVE).columns();
        this.exits = exits;
        this.placements = placements;
        this.cells = space.arrays.create(sector);
        this.pending = new PendingExits(sector.rows());
        this.losingExits = new CellBitmap(sector);
        CellBitmap inbox = new CellBitmap(sector);
        this.inboxes =
                new CellBitmap[] {inbox, sector.after(Action.MOVE).equals(sector) ? new CellBitmap(sector) : inbox};
        this.senders = new PerWorker<>(space.workers, () -> new CellBitmap.Sender(inbox));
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
    long settle(int code, SlidingSector partner) {
        CellBitmap inbox = inboxes[(code - 1) & 1];
        CellBitmap outbox = partner.inboxes[code & 1];
        int active = 0;
        for (int row = 0; row < sector.rows(); row++) {
            activeRows[active] = row;
            active += inbox.isMarked(row) || pending.has(row, code) ? 1 : 0;
        }
        AtomicLong settled = new AtomicLong();
        space.workers.forEach(active, (worker, from, to) -> {
            CellBitmap.Sender sender = senders.get(worker).to(outbox);
            long count = 0;
            for (int i = from; i < to; i++) {
                count += views.get(worker).settle(activeRows[i], code, inbox, sender);
            }
            settled.addAndGet(count);
        });
        for (CellBitmap.Sender sender : senders.made()) {
            sender.flush();
        }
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
