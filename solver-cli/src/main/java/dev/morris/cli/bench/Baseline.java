package dev.morris.cli.bench;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.morris.text.Charsets;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An earlier {@code bench --json} to compare with. Where a run has a warning, or like release 1.1's no interval, its
 * whole range stands in for the interval.
 */
final class Baseline {
    static final Baseline NONE = new Baseline(Map.of(), List.of());

    private static final int MOST_BYTES = 256 << 20;

    /** No two JVMs compile alike, which the runs within one cannot show. */
    private static final double BETWEEN_JVMS = 1.03;

    /** This run's time over the earlier one's. */
    record Ratio(double ratio, double low, double high) {
        String verdict() {
            return low > 1 ? "slower" : high < 1 ? "faster" : "cannot be told apart";
        }
    }

    private record Row(List<Object> work, double median, double low, double high) {}

    private final Map<?, ?> environment;
    private final List<Row> rows;

    private Baseline(Map<?, ?> environment, List<Row> rows) {
        this.environment = environment;
        this.rows = rows;
    }

    static Baseline read(InputStream in) throws IOException {
        Object json = parse(Charsets.decode(in.readNBytes(MOST_BYTES)).replace("\uFEFF", ""));
        if (!(json instanceof Map<?, ?> report
                && report.get("environment") instanceof Map<?, ?> environment
                && report.get("results") instanceof List<?> results)) {
            throw notABaseline();
        }
        List<Row> rows = new ArrayList<>();
        for (Object result : results) {
            Map<?, ?> row = result instanceof Map<?, ?> keys ? keys : Map.of();
            boolean isSteady = row.containsKey("lowSeconds") && row.get("warning") == null;
            rows.add(new Row(
                    Arrays.asList(row.get("variant"), row.get("threads"), row.get("checksum")),
                    seconds(row, "medianSeconds"),
                    seconds(row, isSteady ? "lowSeconds" : "minSeconds"),
                    seconds(row, isSteady ? "highSeconds" : "maxSeconds")));
        }
        return new Baseline(environment, rows);
    }

    private static Object parse(String text) throws IOException {
        try {
            return JSON.std.anyFrom(text);
        } catch (IOException malformed) {
            throw notABaseline();
        }
    }

    private static double seconds(Map<?, ?> row, String key) throws IOException {
        if (row.get(key) instanceof Number seconds
                && seconds.doubleValue() > 0
                && Double.isFinite(seconds.doubleValue())) {
            return seconds.doubleValue();
        }
        throw notABaseline();
    }

    private static IOException notABaseline() {
        return new IOException("it is not what 'morris bench --json' prints");
    }

    /** Empty unless a row did the same work, as its checksum shows. */
    Optional<Ratio> compare(String variant, int threads, String checksum, Times now, boolean isSteady) {
        return rows.stream()
                .filter(row -> row.work.equals(List.of(variant, threads, checksum)))
                .map(row -> new Ratio(
                        now.median() / row.median,
                        (isSteady ? now.low() : now.least()) / row.high / BETWEEN_JVMS,
                        (isSteady ? now.high() : now.most()) / row.low * BETWEEN_JVMS))
                .findFirst();
    }

    /** What differs from an environment, apart from the release and the flags that name files or follow free memory. */
    List<String> differences(Environment now) {
        Map<String, Object> current = new LinkedHashMap<>();
        current.put("java", now.java());
        current.put("flags", now.flags());
        current.put("collector", now.collector());
        current.put("cpu", now.cpu());
        current.put("cores", now.cores());
        current.put("os", now.os());
        current.keySet()
                .removeIf(key -> !environment.containsKey(key)
                        || steady(current.get(key)).equals(steady(environment.get(key))));
        return List.copyOf(current.keySet());
    }

    private static String steady(@Nullable Object value) {
        return value instanceof List<?> flags
                ? flags.stream()
                        .map(String::valueOf)
                        .filter(flag -> !flag.matches("-XX:(SharedArchiveFile|ErgoHeapSizeLimit)=.*|-Xshare.*"))
                        .toList()
                        .toString()
                : String.valueOf(value);
    }
}
