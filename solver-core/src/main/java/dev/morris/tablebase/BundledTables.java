package dev.morris.tablebase;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.rules.Variant;
import dev.morris.store.TableFile;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Finds the tables that the {@code morris-tables} jar ships. */
final class BundledTables {
    private BundledTables() {}

    /** The variant's table, or null if the jar is not there. */
    static @Nullable TableFile find(Variant variant) {
        String name = "dev/morris/tables/" + variant.name() + ".morris";
        ClassLoader loader = BundledTables.class.getClassLoader();
        try (InputStream in = loader == null ? null : loader.getResourceAsStream(name)) {
            return in == null ? null : TableFile.of(name, in.readAllBytes());
        } catch (IOException e) {
            throw new TableException(
                    Reason.CANNOT_READ, "cannot read table " + name + " from its jar: " + e.getMessage(), e);
        }
    }
}
