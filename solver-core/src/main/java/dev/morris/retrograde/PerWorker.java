package dev.morris.retrograde;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Like a {@code ThreadLocal} for {@link Workers}. Each makes its own on first use, so no two share a cache line. */
public final class PerWorker<T> {
    private final List<@Nullable T> made;
    private final Supplier<T> maker;

    public PerWorker(Workers workers, Supplier<T> maker) {
        this.made = new ArrayList<>(Collections.nCopies(workers.count(), null));
        this.maker = maker;
    }

    /** Those that workers have made so far. */
    public List<T> made() {
        List<T> present = new ArrayList<>();
        for (T each : made) {
            if (each != null) {
                present.add(each);
            }
        }
        return present;
    }

    public T get(int worker) {
        T own = made.get(worker);
        if (own == null) {
            own = maker.get();
            made.set(worker, own);
        }
        return own;
    }
}
