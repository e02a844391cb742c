package dev.accord.internal.benchmarks.soak;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.natives.NativeFunction;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * What this process holds.
 *
 * @param heap MiB that are live after a full collection
 * @param allocated MiB that malloc has given out and not had back, to the JVM too
 * @param outside MiB that are resident, less the heap's own, which is fixed and touched at the start
 */
record Reading(double heap, double allocated, double outside, long files, long mappings, long threads) {
    static final String HEADING = "| Heap, MiB | Allocated, MiB | Resident, MiB | Files | Mappings | Threads |";
    private static final double MIB = 1 << 20;

    /** A thread of the JVM's frees the native memory of what a collection has found dead. */
    private static final Duration CLEANING = Duration.ofSeconds(1);

    static Reading take() {
        settle();
        var heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        try (Stream<Path> files = Files.list(Path.of("/proc/self/fd"))) {
            long resident = Files.readAllLines(Path.of("/proc/self/status")).stream()
                    .filter(it -> it.startsWith("VmRSS:") || it.startsWith("VmSwap:"))
                    .mapToLong(it -> 1024 * Long.parseLong(it.replaceAll("\\D", "")))
                    .sum();
            return new Reading(
                    heap.getUsed() / MIB,
                    mallocBytes() / MIB,
                    (resident - heap.getCommitted()) / MIB,
                    files.count(),
                    Files.readAllLines(Path.of("/proc/self/maps")).size(),
                    ManagementFactory.getThreadMXBean().getThreadCount());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The sum of hblkhd and uordblks, the fifth and eighth of the ten sizes that mallinfo2(3) returns. */
    private static long mallocBytes() {
        MemoryLayout sizes = MemoryLayout.structLayout(MemoryLayout.sequenceLayout(10, JAVA_LONG));
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = NativeFunction.libc("mallinfo2", FunctionDescriptor.of(sizes))
                    .callPointer(arena);
            return info.getAtIndex(JAVA_LONG, 4) + info.getAtIndex(JAVA_LONG, 7);
        }
    }

    /** Has the JVM free what is garbage, and the C library give back the pages that it keeps for later. */
    private static void settle() {
        ManagementFactory.getMemoryMXBean().gc();
        LockSupport.parkNanos(CLEANING.toNanos());
        NativeFunction.libc("malloc_trim", FunctionDescriptor.of(JAVA_INT, JAVA_LONG))
                .callInt(0L);
    }

    /** The least of each. What is in use for a moment lifts one reading, and a leak lifts them all. */
    Reading least(Reading other) {
        return new Reading(
                Math.min(heap, other.heap),
                Math.min(allocated, other.allocated),
                Math.min(outside, other.outside),
                Math.min(files, other.files),
                Math.min(mappings, other.mappings),
                Math.min(threads, other.threads));
    }

    /** Whether nothing has grown by more than a tenth. */
    boolean isFlatSince(Reading earlier) {
        double most = 1.1;
        return heap <= most * earlier.heap
                && allocated <= most * earlier.allocated
                && outside <= most * earlier.outside
                && files <= most * earlier.files
                && mappings <= most * earlier.mappings
                && threads <= most * earlier.threads;
    }

    String row() {
        return String.format(
                Locale.ROOT,
                "| %.1f | %.1f | %.1f | %d | %d | %d |",
                heap,
                allocated,
                outside,
                files,
                mappings,
                threads);
    }
}
