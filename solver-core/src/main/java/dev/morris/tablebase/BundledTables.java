package dev.morris.tablebase;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.bundle.TableBundle;
import dev.morris.rules.Variant;
import dev.morris.store.TableFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the tables that the {@code morris-tables} jar ships. */
final class BundledTables {
    private BundledTables() {}

    /** The variant's table, or null if the jar is not there. */
    static @Nullable TableFile find(Variant variant) {
        String name = variant.name() + ".morris";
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
