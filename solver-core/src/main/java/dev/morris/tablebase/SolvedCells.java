package dev.morris.tablebase;

import dev.morris.index.Census;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.retrograde.Codes;

/** Values that a solve left in memory. */
final class SolvedCells extends Cells {
    private final Codes codes;

    SolvedCells(Index index, Codes codes) {
        super(index);
        this.codes = codes;
    }

    @Override
    boolean holds(Sector sector) {
        return codes.has(sector);
    }

    @Override
    int code(Sector sector, int cell) {
        return codes.of(sector)[cell] & 255;
    }

    @Override
    Census census(Sector sector) {
        return Census.of(sector, codes.of(sector), 0, sector.rows());
    }

    @Override
    String description() {
        return "the solution of " + index.variant() + " in memory";
    }

    @Override
    String path() {
        return index.variant() + ".morris";
    }
}
