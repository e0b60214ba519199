package dev.morris.bitboard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets the library's other packages reach a variant's {@link Mechanics}. Java has no access level for "this module
 * alone", so {@code Variant} installs an accessor when its class loads, as the JDK's shared secrets do.
 */
public abstract class VariantAccess {
    private static volatile @Nullable VariantAccess installed;

    public static void install(VariantAccess access) {
        installed = access;
    }

    static VariantAccess installed() {
        return Objects.requireNonNull(installed);
    }

    protected abstract Mechanics mechanics(Object variant);
}
