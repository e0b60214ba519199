package dev.morris.retrograde;

import dev.morris.index.Code;
import dev.morris.index.Sector;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/**
 * Solves the two sliding sectors that lead into each other, m men against o and o against m, a ply at a time.
 *
 * <p>A position is won in n + 1 plies as soon as a move reaches a loss in n, and lost in n + 1 when the last of its
 * moves is found to reach a win, in n. So one side's losses decide the other's wins and those decide more losses; the
 * reverse is a second chain that never meets the first.
 *
 * <p>A settled position is turned once, to the other side's point of view, and marked in a bitmap of that side's rows.
 * Each row then un-moves its marks on its own. An edge costs no canonical form and leaves no cache, no graph is stored,
 * and threads share nothing but the bitmap.
 */
final class SlidingPair {
    private final Workers workers;
    private final Edges edges;
    private final LongConsumer onSettled;

    /** {@code onSettled} hears how many cells each ply has settled. */
    SlidingPair(Workers workers, Edges edges, LongConsumer onSettled) {
        this.workers = workers;
        this.edges = edges;
        this.onSettled = onSettled;
    }

    /** The memory that solving takes beside the sectors' own. */
    static long workingBytes(Sector sector) {
        Sector partner = sector.afterQuietMove();
        long captures = Captures.bytes(sector) + (partner.equals(sector) ? 0 : Captures.bytes(partner));
        return captures + 2 * (Marks.bytes(sector) + Marks.bytes(partner));
    }

    /** Fills the sector and its partner; {@code codes} has an array for each, and for those after their captures. */
    void solve(Sector sector, Codes codes) {
        Sector partner = sector.afterQuietMove();
        Half one = new Half(sector, codes);
        Half other = partner.equals(sector) ? one : new Half(partner, codes);
        Marks toOne = new Marks(sector);
        Marks toOther = new Marks(partner);
        chain(one, toOne, other, toOther);
        if (!other.equals(one)) {
            chain(other, toOther, one, toOne);
            other.close();
        }
        one.close();
    }

    private void chain(Half loser, Marks toLoser, Half winner, Marks toWinner) {
        for (int loss = Code.LOST; ; loss += 2) {
            onSettled.accept(loser.settle(loss, toLoser, toWinner));
            long wins = winner.settle(loss + 1, toWinner, toLoser);
            onSettled.accept(wins);
            if (wins == 0 && !loser.agenda.hasFrom(loss + 2) && !winner.agenda.hasFrom(loss + 3)) {
                return;
            }
        }
    }

    /** One of the two sectors, with a view of it for each thread. */
    private final class Half {
        final Agenda agenda;
        private final Sector sector;
        private final PerWorker<SlidingRow> views;
        private final int[] activeRows;

        Half(Sector sector, Codes codes) {
            this.sector = sector;
            this.agenda = new Agenda(sector.rows());
            Marks losingCaptures = new Marks(sector);
            Captures captures = new Captures(sector, codes, workers);
            this.views = new PerWorker<>(
                    workers, () -> new SlidingRow(sector, edges, codes, captures, agenda, losingCaptures));
            this.activeRows = new int[sector.rows()];
            workers.forEach(sector.rows(), (worker, from, to) -> {
                for (int row = from; row < to; row++) {
                    views.get(worker).open(row);
                }
            });
        }

        long settle(int code, Marks inbox, Marks outbox) {
            int active = 0;
            for (int row = 0; row < sector.rows(); row++) {
                activeRows[active] = row;
                active += inbox.isClaimed(row) || agenda.has(row, code) ? 1 : 0;
            }
            AtomicLong settled = new AtomicLong();
            workers.forEach(active, (worker, from, to) -> {
                long count = 0;
                for (int i = from; i < to; i++) {
                    count += views.get(worker).settle(activeRows[i], code, inbox, outbox);
                }
                settled.addAndGet(count);
            });
            return settled.get();
        }

        void close() {
            workers.forEach(
                    sector.rows(), (worker, from, to) -> views.get(worker).close(from, to));
        }
    }
}
