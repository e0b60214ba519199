package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Options;
import dev.morris.index.ByteLanes;
import dev.morris.index.Sector;
import java.util.ArrayList;
import java.util.List;

/** How much heap a {@link Schedule} takes. The figures are upper bounds. */
public final class MemoryPlan {
    /** Arrays of cells, if every sector stays in memory until its last use. */
    final long ampleArrays;

    /** Arrays of cells, if every sector that a step is not reading waits on disk. */
    private final long leastArrays;

    /** Everything else: bitmaps, tables of orbits and the threads' buffers. */
    private final long scratch;

    private final long largestSector;

    public MemoryPlan(Schedule schedule, int threads) {
        this.largestSector = largestSector(schedule);
        long held = 0;
        long ample = 0;
        long least = 0;
        long buffers = 0;
        for (Schedule.Step step : schedule.steps()) {
            held += Sector.cells(step.restored()) + Sector.cells(step.solved());
            ample = Math.max(ample, held + exitBytes(step.solved(), false));
            least = Math.max(least, workingBytes(step.solved()));
            for (Sector sector : step.restored()) {
                ample = Math.max(ample, held + Sector.cells(sector.successors()) + exitBytes(List.of(sector), false));
                least = Math.max(least, workingBytes(List.of(sector)));
                buffers = Math.max(buffers, bufferBytes(List.of(sector), threads));
            }
            buffers = Math.max(buffers, bufferBytes(step.solved(), threads));
            held -= Sector.cells(step.released());
        }
        this.ampleArrays = ample;
        this.leastArrays = schedule.keepsAll() ? ample : least;
        this.scratch = buffers + orbitTableBytes(schedule);
    }

    private MemoryPlan(long largestSector) {
        this.largestSector = largestSector;
        this.ampleArrays = largestSector;
        this.leastArrays = largestSector;
        this.scratch = 0;
    }

    /** For work that holds one of a schedule's sectors at a time. */
    public static MemoryPlan oneAtATime(Schedule schedule) {
        return new MemoryPlan(largestSector(schedule));
    }

    private static long largestSector(Schedule schedule) {
        long largest = 0;
        for (Schedule.Step step : schedule.steps()) {
            for (Sector sector : workedOn(step)) {
                largest = Math.max(largest, sector.cells());
            }
        }
        return largest;
    }

    private static List<Sector> workedOn(Schedule.Step step) {
        List<Sector> sectors = new ArrayList<>(step.solved());
        sectors.addAll(step.restored());
        for (Sector restored : step.restored()) {
            sectors.addAll(restored.successors());
        }
        return sectors;
    }

    /** The heap without which the work cannot be done. */
    public long leastBytes() {
        return leastArrays + scratch;
    }

    /** The heap with which no sector waits on disk. */
    public long ampleBytes() {
        return Math.max(leastArrays, ampleArrays) + scratch;
    }

    long arraysWithin(long heap) {
        return heap - scratch;
    }

    /** An array that is used again may be up to twice as long as is needed. */
    private long reused(long bytes) {
        return Math.min(SectorArrays.MOST_OVERSIZE * bytes, largestSector);
    }

    /** The captures of some sectors and, under Lasker's rule, their placements. */
    private long exitBytes(List<Sector> sectors, boolean reused) {
        long bytes = 0;
        for (Sector sector : sectors) {
            for (Action action : Action.values()) {
                for (int taken = 1; sector.allows(action) && taken <= sector.mostTaken(action); taken++) {
                    bytes += reused
                            ? reused(Captures.bytes(sector, action, taken))
                            : Captures.bytes(sector, action, taken);
                }
            }
            if (sector.allows(Action.PLACE) && sector.allows(Action.MOVE)) {
                bytes += reused ? reused(sector.cells()) : sector.cells();
            }
        }
        return bytes;
    }

    /** Beside the exits, a step holds one sector that a capture leads to, or its own and those after a quiet move. */
    private long workingBytes(List<Sector> sectors) {
        long most = 0;
        for (Sector sector : sectors) {
            long quiet = reused(sector.cells());
            for (Action action : Action.values()) {
                quiet += sector.allows(action) ? reused(sector.after(action).cells()) : 0;
            }
            most = Math.max(most, quiet);
            for (Sector next : sector.successors()) {
                most = Math.max(most, reused(next.cells()));
            }
        }
        return most + exitBytes(sectors, true);
    }

    private static long bufferBytes(List<Sector> sectors, int threads) {
        long bytes = 0;
        for (Sector sector : sectors) {
            Sector next = sector.after(sector.allows(Action.PLACE) ? Action.PLACE : Action.MOVE);
            int sets = Math.max(Exits.mostSets(sector), next.columns());
            int lanes = Math.min(Bands.mostLanes(sets), sector.rows() + ByteLanes.COUNT);
            long ranks = (long) sets * Options.MOST_MEN * Integer.BYTES;
            // A thread has about six planes of a band, and a few longs for each set.
            long ofThread = (long) sets * (6 * lanes + 3 * Long.BYTES);
            long bitmaps = sector.allows(Action.MOVE)
                    ? (sector.after(Action.MOVE).equals(sector) ? 3 : 2) * CellBitmap.bytes(sector)
                            + PendingExits.bytes(sector.rows())
                    : 0;
            bytes += ranks + Math.min(threads, sector.rows()) * ofThread + bitmaps;
        }
        return bytes;
    }

    private static long orbitTableBytes(Schedule schedule) {
        long[] bySize = new long[Options.MOST_MEN + 2];
        for (Schedule.Step step : schedule.steps()) {
            for (Sector sector : workedOn(step)) {
                int size = sector.material().moverAfter(sector.allows(Action.PLACE) ? Action.PLACE : Action.MOVE);
                bySize[size] = OrbitTable.bytes(sector.index(), size);
            }
        }
        long bytes = 0;
        for (long table : bySize) {
            bytes += table;
        }
        return bytes;
    }
}
