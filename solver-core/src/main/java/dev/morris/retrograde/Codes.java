package dev.morris.retrograde;

import dev.morris.index.Index;
import dev.morris.index.Sector;
import org.jspecify.annotations.Nullable;

/** The sectors that are in memory, each as an array with a code for every cell. */
public final class Codes {
    private final byte[] @Nullable [] bySector;

    Codes(Index index) {
        bySector = new byte[index.sectors().size()][];
    }

    public boolean has(Sector sector) {
        return bySector[sector.id()] != null;
    }

    public byte[] of(Sector sector) {
        byte[] codes = bySector[sector.id()];
        if (codes == null) {
            throw new IllegalStateException("the sector with " + sector + " is not in memory");
        }
        return codes;
    }

    /** Makes room for a sector, all draws. */
    byte[] allocate(Sector sector) {
        bySector[sector.id()] = new byte[sector.size()];
        return of(sector);
    }

    void release(Sector sector) {
        bySector[sector.id()] = null;
    }
}
