package dev.morris.bundle;

import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A jar of tables. As a service it is found on the module path too, though no program requires its module. */
public interface TableBundle {
    /** The bytes of the table with this file name, or null if there is none. */
    @Nullable
    InputStream open(String fileName);
}
