package dev.morris.retrograde;

import dev.morris.bitboard.Action;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;

/** A sector's captures by one action, ready to be looked up. They lead to sectors that are already solved. */
final class Exits {
    final Sector sector;
    final Action action;

    /** By the men taken, less one. */
    final Captures[] captures;

    private final Workspace space;

    Exits(Workspace space, Sector sector, Action action) {
        this.space = space;
        this.sector = sector;
        this.action = action;
        this.captures = new Captures[sector.mostTaken(action)];
        for (int taken = 1; taken <= captures.length; taken++) {
            captures[taken - 1] = new Captures(space, sector, action, taken);
        }
    }

    Arrivals newArrivals(Bands bands) {
        return new Arrivals(space, sector, action, bands, captures);
    }

    /** Bands that suit every action of a sector. */
    static Bands bands(Sector sector) {
        return Bands.of(sector, mostSets(sector));
    }

    static int mostSets(Sector sector) {
        int afterPlacing = sector.allows(Action.PLACE)
                ? Subsets.count(sector.freePoints(), sector.material().mover() + 1)
                : 0;
        return Math.max(sector.columns(), afterPlacing);
    }

    void release() {
        for (Captures each : captures) {
            space.arrays.giveBack(each.scores);
        }
    }
}
