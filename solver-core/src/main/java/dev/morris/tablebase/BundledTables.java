package dev.morris.tablebase;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.bundle.TableBundle;
import dev.morris.rules.Variant;
import dev.morris.store.TableFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the tables that the {@code morris-tables} jar ships. */
final class BundledTables {
    private static final Map<Variant, ValueSource> ENDINGS = new ConcurrentHashMap<>();

    private BundledTables() {}

    /** A built-in variant's whole table, or null if the jar is not there or lacks it. */
    static @Nullable TableFile find(Variant variant) {
        return read(variant.name() + ".morris");
    }

    /** The jar's endings for a variant's rules, if it has them. They are read once and cached. */
    static Optional<Tablebase> endings(Variant variant) {
        int builtIn = Variant.all().indexOf(variant);
        if (builtIn < 0) {
            return Optional.empty();
        }
        ValueSource values = ENDINGS.computeIfAbsent(Variant.all().get(builtIn), rules -> {
            TableFile table = read(rules.name() + "-endings.morris");
            return table == null ? null : StoredValues.of(table, rules);
        });
        return values == null ? Optional.empty() : Optional.of(new Tablebase(variant, values, true));
    }

    private static @Nullable TableFile read(String name) {
        TableBundle bundle = ServiceLoader.load(TableBundle.class, TableBundle.class.getClassLoader())
                .findFirst()
                .orElse(null);
        try (InputStream in = bundle == null ? null : bundle.open(name)) {
            return in == null ? null : TableFile.of(name, in.readAllBytes());
        } catch (IOException e) {
            throw new TableException(
                    Reason.CANNOT_READ, "cannot read table " + name + " from its jar: " + e.getMessage(), e);
        }
    }
}
