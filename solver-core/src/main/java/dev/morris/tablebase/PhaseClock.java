package dev.morris.tablebase;

import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Measures how long each phase of a solve takes. */
final class PhaseClock {
    enum Phase {
        PREPARE,
        RESTORE,
        SLIDING,
        PLACING,
        COMPRESS,
        WRITE
    }

    private final Map<Phase, Duration> times = new EnumMap<>(Phase.class);
    private long phaseStarted = System.nanoTime();

    /** Adds the time since the last phase ended to this one. */
    void end(Phase phase) {
        long now = System.nanoTime();
        times.put(phase, times.getOrDefault(phase, Duration.ZERO).plusNanos(now - phaseStarted));
        phaseStarted = now;
    }

    Map<String, Duration> phases() {
        Map<String, Duration> named = new LinkedHashMap<>();
        for (Map.Entry<Phase, Duration> time : times.entrySet()) {
            named.put(time.getKey().name().toLowerCase(Locale.ROOT), time.getValue());
        }
        return named;
    }
}
