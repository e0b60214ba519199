package dev.morris.retrograde;

import dev.morris.index.Census;
import dev.morris.index.Code;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.store.BlockCodec;
import dev.morris.store.Format;
import dev.morris.store.TableFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;

/** The work on whole sectors, each job shared between the threads. A {@link Schedule} gives the order. */
public final class Retrograde {
    private final Workers workers;
    private final Edges edges;
    private final Codes codes;
    private final PerWorker<BlockCodec> codecs;

    public Retrograde(Index index, Workers workers) {
        this.workers = workers;
        this.edges = new Edges(index.layout().mechanics());
        this.codes = new Codes(index);
        this.codecs = new PerWorker<>(workers, BlockCodec::new);
    }

    public Codes codes() {
        return codes;
    }

    /** Solves a step's sectors; {@code onSettled} hears now and then how many more cells have their value. */
    public void solve(List<Sector> sectors, LongConsumer onSettled) {
        for (Sector sector : sectors) {
            codes.allocate(sector);
        }
        Sector sector = sectors.get(0);
        if (!sector.material().isPlacing()) {
            new SlidingPair(workers, edges, onSettled).solve(sector, codes);
            return;
        }
        byte[] cells = codes.of(sector);
        onePly(sector, (found, start, length) -> System.arraycopy(found, 0, cells, start, length));
    }

    /** Brings a stored sector back, wins included, borrowing the losses of those it leads to if need be. */
    public void restore(Sector sector, TableFile table) {
        readLosses(sector, table);
        List<Sector> borrowed = new ArrayList<>();
        for (Sector next : sector.successors()) {
            if (!codes.has(next)) {
                readLosses(next, table);
                borrowed.add(next);
            }
        }
        fillWins(sector);
        release(borrowed);
    }

    /** Reads a sector's losses; its other cells are draws until {@link #fillWins}. */
    public void readLosses(Sector sector, TableFile table) {
        byte[] cells = codes.allocate(sector);
        workers.forEach(Format.blocks(sector), (worker, from, to) -> {
            for (int block = from; block < to; block++) {
                table.read(sector, block, codecs.get(worker), Code.DRAW, cells, block * Format.BLOCK_CELLS);
            }
        });
    }

    /** A win depends on losses alone, so it does not matter which wins other threads have filled in so far. */
    public void fillWins(Sector sector) {
        byte[] cells = codes.of(sector);
        onePly(sector, (found, start, length) -> {
            for (int i = 0; i < length; i++) {
                // Without a branch: the code found, unless it or the stored one is a loss.
                cells[start + i] |= (byte) (found[i] & (((found[i] | cells[start + i]) & 1) - 1));
            }
        });
    }

    /** The first cell whose code is not that of its best move, or -1. */
    public int findContradiction(Sector sector) {
        byte[] cells = codes.of(sector);
        AtomicInteger first = new AtomicInteger(Integer.MAX_VALUE);
        onePly(sector, (found, start, length) -> {
            int mismatch = Arrays.mismatch(found, 0, length, cells, start, start + length);
            if (mismatch >= 0) {
                first.accumulateAndGet(start + mismatch, Math::min);
            }
        });
        return first.get() == Integer.MAX_VALUE ? -1 : first.get();
    }

    public Census census(Sector sector) {
        Census[] parts = new Census[workers.count()];
        Arrays.fill(parts, Census.EMPTY);
        workers.forEach(sector.rows(), (worker, from, to) -> {
            parts[worker] = parts[worker].plus(Census.of(sector, codes.of(sector), from, to));
        });
        Census whole = Census.EMPTY;
        for (Census part : parts) {
            whole = whole.plus(part);
        }
        return whole;
    }

    public byte[][] compress(Sector sector) {
        byte[][] blocks = new byte[Format.blocks(sector)][];
        workers.forEach(blocks.length, (worker, from, to) -> {
            for (int block = from; block < to; block++) {
                blocks[block] = codecs.get(worker).encode(sector, block, codes.of(sector));
            }
        });
        return blocks;
    }

    public void release(List<Sector> sectors) {
        for (Sector sector : sectors) {
            codes.release(sector);
        }
    }

    private interface CodeSink {
        /** Takes the first {@code length} codes found, which are those of the cells from {@code start} on. */
        void accept(byte[] found, int start, int length);
    }

    private void onePly(Sector sector, CodeSink sink) {
        PerWorker<OnePly> views = OnePly.of(sector, edges, codes, workers);
        workers.forEachBand(sector.rows(), (worker, first, end) -> {
            byte[] found = views.get(worker).evaluate(first, end);
            sink.accept(found, first * sector.columns(), (end - first) * sector.columns());
        });
    }
}
