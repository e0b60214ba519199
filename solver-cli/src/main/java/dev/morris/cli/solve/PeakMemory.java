package dev.morris.cli.solve;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The most memory that this process has held so far. */
final class PeakMemory {
    private static final String PEAK_RESIDENT = "VmHWM:";

    private PeakMemory() {}

    /** The peak resident size where Linux tells it, and elsewhere the peaks of the JVM's own pools. */
    static long bytes() {
        try {
            for (String line : Files.readAllLines(Path.of("/proc/self/status"), StandardCharsets.ISO_8859_1)) {
                if (line.startsWith(PEAK_RESIDENT)) {
                    String kibibytes = line.replace(PEAK_RESIDENT, "").replace("kB", "");
                    return 1024 * Long.parseLong(kibibytes.strip());
                }
            }
            return ofPools();
        } catch (IOException notLinux) {
            return ofPools();
        }
    }

    private static long ofPools() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .mapToLong(pool -> pool.getPeakUsage().getUsed())
                .sum();
    }
}
