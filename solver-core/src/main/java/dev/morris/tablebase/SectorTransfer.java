package dev.morris.tablebase;

import dev.morris.index.Code;
import dev.morris.index.Sector;
import dev.morris.retrograde.PerWorker;
import dev.morris.retrograde.Retrograde;
import dev.morris.retrograde.SectorArrays;
import dev.morris.retrograde.Workers;
import dev.morris.store.BlockCodec;
import dev.morris.store.Format;
import dev.morris.store.TableFile;
import java.util.ArrayList;
import java.util.List;

/** Moves whole sectors between a table and a solve's arrays, on all threads. */
final class SectorTransfer {
    private final Workers workers;
    private final SectorArrays arrays;
    private final PerWorker<BlockCodec> codecs;

    SectorTransfer(Workers workers, SectorArrays arrays) {
        this.workers = workers;
        this.arrays = arrays;
        this.codecs = new PerWorker<>(workers, BlockCodec::new);
    }

    /** Brings a stored sector back, wins included, borrowing the losses of those it leads to if need be. */
    void restore(Sector sector, TableFile table, Retrograde retrograde) {
        readLosses(sector, table);
        List<Sector> borrowed = new ArrayList<>();
        for (Sector next : sector.successors()) {
            if (!arrays.has(next)) {
                readLosses(next, table);
                borrowed.add(next);
            }
        }
        retrograde.fillWins(sector);
        arrays.release(borrowed);
    }

    /** Reads a sector's losses; its other cells are draws until {@link Retrograde#fillWins}. */
    void readLosses(Sector sector, TableFile table) {
        byte[] cells = arrays.create(sector);
        workers.forEach(Format.blocks(sector), (worker, from, to) -> {
            for (int block = from; block < to; block++) {
                table.read(sector, block, codecs.get(worker), Code.DRAW, cells, block * Format.BLOCK_CELLS);
            }
        });
        arrays.unpin(sector);
    }

    byte[][] compress(Sector sector) {
        byte[] cells = arrays.pin(sector);
        byte[][] blocks = new byte[Format.blocks(sector)][];
        workers.forEach(blocks.length, (worker, from, to) -> {
            for (int block = from; block < to; block++) {
                blocks[block] = codecs.get(worker).encode(sector, block, cells);
            }
        });
        arrays.unpin(sector);
        return blocks;
    }
}
