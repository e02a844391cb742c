package dev.accord.internal.benchmarks.soak;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What this process holds.
 *
 * @param heap MiB that are live after a full collection
 * @param outside MiB that are resident, less the heap's own, which is fixed and touched at the start
 */
record Reading(double heap, double outside, long files, long mappings, long threads) {
    static final String HEADING = "| Heap, MiB | Native, MiB | Files | Mappings | Threads |";
    private static final double MIB = 1 << 20;

    static Reading take() {
        ManagementFactory.getMemoryMXBean().gc();
        var heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        try (Stream<Path> files = Files.list(Path.of("/proc/self/fd"))) {
            long resident = Files.readAllLines(Path.of("/proc/self/status")).stream()
                    .filter(it -> it.startsWith("VmRSS:") || it.startsWith("VmSwap:"))
                    .mapToLong(it -> 1024 * Long.parseLong(it.replaceAll("\\D", "")))
                    .sum();
            return new Reading(
                    heap.getUsed() / MIB,
                    (resident - heap.getCommitted()) / MIB,
                    files.count(),
                    Files.readAllLines(Path.of("/proc/self/maps")).size(),
                    ManagementFactory.getThreadMXBean().getThreadCount());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The least of each. What is in use for a moment lifts one reading, and a leak lifts them all. */
    Reading least(Reading other) {
        return new Reading(
                Math.min(heap, other.heap),
                Math.min(outside, other.outside),
                Math.min(files, other.files),
                Math.min(mappings, other.mappings),
                Math.min(threads, other.threads));
    }

    /** Whether nothing has grown by more than a tenth. */
    boolean isFlatSince(Reading earlier) {
        double most = 1.1;
        return heap <= most * earlier.heap
                && outside <= most * earlier.outside
                && files <= most * earlier.files
                && mappings <= most * earlier.mappings
                && threads <= most * earlier.threads;
    }

    String row() {
        return String.format(Locale.ROOT, "| %.1f | %.1f | %d | %d | %d |", heap, outside, files, mappings, threads);
    }
}
