package dev.morris.cli.serve;

import dev.morris.TableException;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.SectorSummary;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a server gets its values: from the files that it was started with, from the jar, or from a solve. */
final class Tables implements AutoCloseable {
    private final Map<Variant, Tablebase> files = new LinkedHashMap<>();
    private final OnDemandSolver solver;

    /**
     * @param given the file of {@code --table}
     * @param found the files of the tables folder, each used only if it holds more than the server has without it
     */
    Tables(Optional<Path> given, Collection<Path> found, OnDemandSolver solver) {
        this.solver = solver;
        given.map(Tablebase::open).ifPresent(table -> files.put(table.variant(), table));
        for (Path file : found) {
            Tablebase table = Tablebase.open(file);
            if (!addsValues(table) || files.putIfAbsent(table.variant(), table) != null) {
                table.close();
            }
        }
    }

    private static boolean addsValues(Tablebase table) {
        int bundled = Tablebase.endings(table.variant())
                .map(endings -> endings.sectors().size())
                .orElse(0);
        return table.isComplete()
                || (Solver.isLarge(table.variant()) && table.sectors().size() > bundled);
    }

    /** The fullest values of a variant, which may be only some, or none. */
    Optional<Tablebase> find(Variant variant, Budget budget) {
        if (files.containsKey(variant)) {
            return Optional.of(files.get(variant));
        }
        return isSmallBuiltIn(variant)
                ? Optional.of(Tablebase.of(variant))
                : solver.table(variant, budget).or(() -> Tablebase.endings(variant));
    }

    Tablebase require(Variant variant, Budget budget) {
        return find(variant, budget).orElseThrow(() -> notSolved(variant));
    }

    Tablebase holding(Position position, Budget budget) {
        return find(position.variant(), budget)
                .filter(table -> table.holds(position))
                .orElseThrow(() -> notSolved(position.variant()));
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
        if (files.containsKey(variant)) {
            return Optional.of(files.get(variant))
                    .filter(table -> !table.isComplete())
                    .map(Tables::describePartial);
        }
        if (isSmallBuiltIn(variant)) {
            return Optional.empty();
        }
        return solver.obstacle(variant)
                .map(why ->
                        Tablebase.endings(variant).map(Tables::describePartial).orElse("no values: " + why));
    }

    /** Whether {@link #find} will give anything, as far as that is known without a solve. */
    boolean hasValues(Variant variant) {
        return hasTable(variant)
                || solver.obstacle(variant).isEmpty()
                || Tablebase.endings(variant).isPresent();
    }

    private static String describePartial(Tablebase partial) {
        List<SectorSummary> held = partial.sectors();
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
        return Stream.concat(Variant.all().stream(), files.keySet().stream())
                .distinct()
                .toList();
    }

    /** Whether a variant has a table of its own here, and not just the jar's endings. */
    boolean hasTable(Variant variant) {
        return files.containsKey(variant) || isSmallBuiltIn(variant);
    }

    private static boolean isSmallBuiltIn(Variant variant) {
        int index = Variant.all().indexOf(variant);
        return index >= 0 && !Solver.isLarge(Variant.all().get(index));
    }

    @Override
    public void close() {
        files.values().forEach(Tablebase::close);
    }
}
