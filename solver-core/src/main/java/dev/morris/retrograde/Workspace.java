package dev.morris.retrograde;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.Permutations;
import dev.morris.index.Index;
import dev.morris.index.PointOrder;
import org.jspecify.annotations.Nullable;

/** What all parts of one solve share. Like the rest of this package, it numbers points as the {@link PointOrder} does. */
final class Workspace {
    final Mechanics mechanics;
    final Permutations symmetries;
    final Workers workers;
    final SectorArrays arrays;

    private final Index index;
    private final @Nullable OrbitTable[] tables;

    Workspace(Index index, Workers workers, SectorArrays arrays) {
        this.index = index;
        this.mechanics = index.pointOrder().mechanics();
        this.symmetries = mechanics.symmetries();
        this.workers = workers;
        this.arrays = arrays;
        this.tables = new OrbitTable[index.variant().menPerSide() + 1];
    }

    synchronized OrbitTable orbitTable(int size) {
        OrbitTable table = tables[size];
        if (table == null) {
            table = new OrbitTable(index, size);
            tables[size] = table;
        }
        return table;
    }
}
