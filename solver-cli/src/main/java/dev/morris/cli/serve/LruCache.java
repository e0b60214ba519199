package dev.morris.cli.serve;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** A cache that drops what was used longest ago, once it has too many entries or they weigh too much together. */
final class LruCache<K, V> {
    private final Map<K, V> entries = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);
    private final int mostEntries;
    private final long mostWeight;
    private final ToLongFunction<V> weight;

    LruCache(int mostEntries, long mostWeight, ToLongFunction<V> weight) {
        this.mostEntries = mostEntries;
        this.mostWeight = mostWeight;
        this.weight = weight;
    }

    synchronized Optional<V> get(K key) {
        return Optional.ofNullable(entries.get(key));
    }

    /** Keeps a value, and returns it. */
    synchronized V put(K key, V value) {
        entries.put(key, value);
        while (entries.size() > mostEntries
                || entries.values().stream().mapToLong(weight).sum() > mostWeight) {
            entries.remove(entries.keySet().iterator().next());
        }
        return value;
    }
}
