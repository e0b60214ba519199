package dev.morris.cli.serve;

import dev.morris.TableException;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.SectorSummary;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.TableFinder;
import dev.morris.tablebase.Tablebase;
import dev.morris.text.Text;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a server knows of a variant's values, and how it says so. It solves what is not stored, up to a size. */
final class Tables implements AutoCloseable {
    /** The answer of {@code /api/solve}. */
    record SolveJson(boolean solving, Optional<String> problem) {}

    /** Long enough for a small game, so that it is never shown without its values. */
    private static final Duration FIRST_WAIT = Duration.ofMillis(500);

    private final TableFinder finder;
    private final long mostCells;
    private final Solves solves;

    /** A cell takes a byte. The values that are kept may need as much again as the solve in progress. */
    Tables(TableFinder finder) {
        this(finder, Math.min(1 << 27, Runtime.getRuntime().maxMemory() / 4), new Solves(finder::find));
    }

    Tables(TableFinder finder, long mostCells, Solves solves) {
        this.finder = finder;
        this.mostCells = mostCells;
        this.solves = solves;
    }

    /** All the values that the server will get, which may be none; or empty if their solve takes longer than this. */
    private Optional<Tablebase> findWithin(Variant variant, Duration patience) {
        Tablebase stored = finder.stored(variant);
        return stored.isComplete() || isTooLarge(variant) ? Optional.of(stored) : solves.await(variant, patience);
    }

    /** Begins a solve if one is needed. Only the request that begins it waits for it, and not for long. */
    SolveJson solve(Variant variant, Budget budget) {
        Duration patience =
                solves.hasBegun(variant) ? Duration.ZERO : Collections.min(List.of(FIRST_WAIT, budget.left()));
        try {
            return new SolveJson(findWithin(variant, patience).isEmpty(), Optional.empty());
        } catch (RuntimeException failed) {
            boolean isMemory = failed.getCause() instanceof OutOfMemoryError;
            return new SolveJson(
                    false,
                    Optional.of(isMemory ? "the server ran out of memory" : String.valueOf(failed.getMessage())));
        }
    }

    Tablebase stored(Variant variant) {
        return finder.stored(variant);
    }

    Tablebase find(Variant variant, Budget budget) {
        return findWithin(variant, budget.left())
                .orElseThrow(() -> budget.exceeded("solving these rules needs more work"));
    }

    Tablebase require(Variant variant, Budget budget) {
        Tablebase table = find(variant, budget);
        if (table.sectors().isEmpty()) {
            throw notSolved(variant);
        }
        return table;
    }

    Tablebase holding(Position position, Budget budget) {
        Tablebase table = find(position.variant(), budget);
        if (!table.holds(position)) {
            throw notSolved(position.variant());
        }
        return table;
    }

    private boolean isTooLarge(Variant variant) {
        return Solver.of(variant).cells() > mostCells;
    }

    private TableException notSolved(Variant variant) {
        String solve = variant.isBuiltIn() ? variant.name() : "RULES-FILE";
        return new TableException(
                TableException.Reason.NOT_SOLVED,
                variant + " has " + shortfall(variant).orElse("no value for this position")
                        + "; for all values, run 'morris solve " + solve + " --out FILE' and serve with --table FILE");
    }

    /** What a variant has in place of a whole table, in words; empty if nothing is missing. It solves nothing. */
    Optional<String> shortfall(Variant variant) {
        if (!isTooLarge(variant) || stored(variant).isComplete()) {
            return Optional.empty();
        }
        List<SectorSummary> held = stored(variant).sectors();
        return Optional.of(
                held.isEmpty()
                        ? "no values: it has " + Text.count(Solver.of(variant).cells(), "cell")
                                + ", and the server solves at most " + Text.number(mostCells)
                        : describePartial(held));
    }

    boolean hasValues(Variant variant) {
        return !isTooLarge(variant) || !stored(variant).sectors().isEmpty();
    }

    private static String describePartial(List<SectorSummary> held) {
        int men = held.stream()
                .filter(sector -> sector.moverHand() + sector.waiterHand() == 0 && sector.mover() == sector.waiter())
                .mapToInt(SectorSummary::mover)
                .max()
                .orElse(0);
        boolean more = held.stream()
                .anyMatch(sector -> sector.moverHand() + sector.waiterHand() > 0
                        || Math.max(sector.mover(), sector.waiter()) > men);
        return men == 0
                ? "values for only a few positions"
                : "values only for endings with empty hands and up to " + men + " men a side"
                        + (more ? ", and for some other positions" : "");
    }

    /** The built-in variants, and then the others that came in files. */
    List<Variant> variants() {
        return Stream.concat(Variant.all().stream(), finder.variants().stream())
                .distinct()
                .toList();
    }

    /** Whether a built-in variant has a table of its own here, and not just the jar's endings. */
    boolean hasTable(Variant variant) {
        return !Solver.isLarge(variant) || finder.file(variant).isPresent();
    }

    @Override
    public void close() {
        solves.close();
    }
}
