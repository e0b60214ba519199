package dev.morris.tablebase;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.rules.Variant;
import dev.morris.store.TableFile;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The one tablebase of each small variant that {@link Tablebase#of} hands out. */
final class SharedTablebases {
    private static final Map<Variant, Tablebase> MADE = new ConcurrentHashMap<>();

    private SharedTablebases() {}

    static Tablebase of(Variant variant) {
        Tablebase made = MADE.get(variant);
        return made != null ? made : make(variant);
    }

    private static synchronized Tablebase make(Variant variant) {
        Tablebase made = MADE.get(variant);
        if (made == null) {
            TableFile bundled = BundledTables.find(variant);
            made = new Tablebase(bundled != null ? StoredCells.of(bundled, variant) : solve(variant), true);
            MADE.put(variant, made);
        }
        return made;
    }

    /** A small solve is over in a moment, so an interrupt is put off until then rather than made every caller's job. */
    private static Cells solve(Variant variant) {
        if (Solver.isLarge(variant)) {
            String file = variant + ".morris";
            throw new TableException(
                    Reason.NOT_SOLVED,
                    variant + " has no built-in table; to solve it, run: morris solve " + variant + " --out " + file
                            + ", then pass --table " + file);
        }
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return Solver.of(variant).solve().tablebase().cells();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
