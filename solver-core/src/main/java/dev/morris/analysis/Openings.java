package dev.morris.analysis;

import dev.morris.rules.Variant;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import java.util.Comparator;
import java.util.List;

/** White's first moves in a variant with their values, in reading order, by the kind of point that they take. */
record Openings(Tablebase table) {
    List<RatedMove> all() {
        return on(table.variant().board().allPoints());
    }

    List<RatedMove> corners() {
        return on(new Geometry(table.variant().board()).corners());
    }

    List<RatedMove> midpoints() {
        return on(new Geometry(table.variant().board()).midpoints());
    }

    private List<RatedMove> on(int points) {
        Variant variant = table.variant();
        return table.moves(variant.start()).stream()
                .filter(opening -> (points >> opening.move().to() & 1) != 0)
                .sorted(Comparator.comparingInt(opening -> opening.move().to()))
                .toList();
    }
}
