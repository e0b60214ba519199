package dev.morris.tablebase;

import dev.morris.index.OutcomeCounts;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.retrograde.PerWorker;
import dev.morris.retrograde.Retrograde;
import dev.morris.retrograde.SectorArrays;
import dev.morris.retrograde.Workers;
import dev.morris.store.AdaptiveCodec;
import dev.morris.store.Coding;
import dev.morris.store.Format;
import dev.morris.store.StoredSector;
import dev.morris.store.StripDecoder;
import dev.morris.store.StripEncoder;
import dev.morris.store.StripModel;
import dev.morris.store.TableFile;
import dev.morris.store.TableWriter;
import dev.morris.tablebase.PhaseClock.Phase;
import java.util.ArrayList;
import java.util.List;

/** Moves whole sectors between a table and a solve's arrays, on all threads. */
final class SectorTransfer {
    /** Blocks are compressed and written in batches of this size, to limit the memory that they take. */
    private static final int BLOCKS_AT_ONCE = 256;

    private final Workers workers;
    private final SectorArrays arrays;
    private final PerWorker<AdaptiveCodec> codecs;
    private final PerWorker<StripEncoder> encoders;
    private final PerWorker<StripDecoder> decoders;

    SectorTransfer(Workers workers, SectorArrays arrays) {
        this.workers = workers;
        this.arrays = arrays;
        this.codecs = new PerWorker<>(workers, AdaptiveCodec::new);
        this.encoders = new PerWorker<>(workers, StripEncoder::new);
        this.decoders = new PerWorker<>(workers, StripDecoder::new);
    }

    /**
     * Reads a stored sector and works out its wins. That needs the losses of its successors, so any that are missing
     * are read too, and released afterwards.
     */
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
        StoredSector stored = table.stored(sector);
        workers.forEach(Format.blocks(sector), (worker, from, to) -> {
            for (int block = from; block < to; block++) {
                if (table.coding() == Coding.STRIPS) {
                    decoders.get(worker).readBlock(stored, block, cells);
                } else {
                    codecs.get(worker).read(stored, block, PackedValue.DRAW, cells, block * Format.BLOCK_CELLS);
                }
            }
        });
        arrays.unpin(sector);
    }

    /** Compresses a sector's losses into a table. */
    void write(Sector sector, OutcomeCounts outcomeCounts, TableWriter writer, PhaseClock clock) {
        byte[] cells = arrays.pin(sector);
        int[] counts = writer.coding() == Coding.STRIPS ? sample(sector, cells) : null;
        StripModel model = counts == null ? null : new StripModel(counts);
        for (int start = 0; start < Format.blocks(sector); start += BLOCKS_AT_ONCE) {
            int first = start;
            byte[][] blocks = new byte[Math.min(BLOCKS_AT_ONCE, Format.blocks(sector) - first)][];
            workers.forEach(blocks.length, (worker, from, to) -> {
                for (int i = from; i < to; i++) {
                    blocks[i] = model == null
                            ? codecs.get(worker).encode(sector, first + i, cells)
                            : encoders.get(worker).encode(sector, model, first + i, cells);
                }
            });
            clock.end(Phase.COMPRESS);
            writer.addParts(sector, blocks);
            clock.end(Phase.WRITE);
        }
        if (counts != null) {
            writer.addParts(sector, StripModel.toBytes(counts));
        }
        writer.endSector(sector, outcomeCounts);
        arrays.unpin(sector);
    }

    /** Counts each token in a sample of the sector's strips. The counts give the sector's {@link StripModel}. */
    private int[] sample(Sector sector, byte[] cells) {
        int[] total = new int[StripModel.TOKENS];
        PerWorker<int[]> counts = new PerWorker<>(workers, () -> new int[StripModel.TOKENS]);
        workers.forEach(StripEncoder.sampleSize(sector), (worker, from, to) -> {
            for (int strip = from; strip < to; strip++) {
                encoders.get(worker).count(sector, strip, cells, counts.get(worker));
            }
        });
        for (int[] part : counts.made()) {
            for (int token = 0; token < total.length; token++) {
                total[token] += part[token];
            }
        }
        return total;
    }
}
