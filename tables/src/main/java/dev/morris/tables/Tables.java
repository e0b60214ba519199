package dev.morris.tables;

import dev.morris.bundle.TableBundle;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Hands this jar's tables to the library. */
public final class Tables implements TableBundle {
    /** For {@link java.util.ServiceLoader}. */
    public Tables() {}

    @Override
    public @Nullable InputStream open(String fileName) {
        return Tables.class.getResourceAsStream(fileName);
    }
}
