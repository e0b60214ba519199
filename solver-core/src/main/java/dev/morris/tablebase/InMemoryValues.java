package dev.morris.tablebase;

import dev.morris.index.Index;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.Sector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Values that a solve left in memory. */
final class InMemoryValues extends ValueSource {
    private final byte[] @Nullable [] bySector;

    InMemoryValues(Index index, byte[] @Nullable [] bySector) {
        super(index);
        this.bySector = bySector;
    }

    @Override
    boolean holds(Sector sector) {
        return bySector[sector.id()] != null;
    }

    @Override
    int code(Sector sector, int cell) {
        return codes(sector)[cell] & 255;
    }

    @Override
    OutcomeCounts outcomeCounts(Sector sector) {
        return OutcomeCounts.of(sector, codes(sector), 0, sector.rows());
    }

    private byte[] codes(Sector sector) {
        return Objects.requireNonNull(bySector[sector.id()]);
    }

    @Override
    String description() {
        return "the solution of " + index.variant() + " in memory";
    }
}
