package dev.accord.internal.benchmarks;

import static java.util.Objects.requireNonNull;

import com.sun.management.ThreadMXBean;
import dev.accord.internal.benchmarks.xpu.Load;
import dev.accord.internal.benchmarks.xpu.OnReference;
import dev.accord.internal.benchmarks.xpu.PlainRing;
import dev.accord.internal.files.TempFolder;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a device and a number of rounds, times kernels that post beside a ring in C, and exits with 1 on a miss. */
public final class XpuBenchmark {
    private static final Duration IDLING = Duration.ofSeconds(5);
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private final OnReference reference;
    private final @Nullable PlainRing peer;
    private final Map<Load, List<Double>> own = new EnumMap<>(Load.class);
    private final Map<Load, List<Double>> theirs = new EnumMap<>(Load.class);
    private final List<Double> copies = new ArrayList<>();
    private final long proxy;
    private boolean missed;

    private XpuBenchmark(Device device, @Nullable PlainRing peer) {
        this.reference = new OnReference(device);
        this.peer = peer;
        this.proxy = Thread.getAllStackTraces().keySet().stream()
                .filter(it -> it.getName().equals("accord-proxy"))
                .findFirst()
                .orElseThrow()
                .threadId();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        DeviceRun run = DeviceRun.of(args, 7);
        XpuBenchmark benchmark;
        try (TempFolder scratch = new TempFolder("accord-peers")) {
            benchmark = new XpuBenchmark(
                    Reference.device(run.device()),
                    run.device().startsWith("opencl") ? PlainRing.build(scratch.path(), run.number()) : null);
            benchmark.measure(run.rounds(), run.device().startsWith("opencl") ? 1 : 16);
        }
        System.exit(benchmark.missed ? 1 : 0);
    }

    /** The divisor shortens the loads, for a device that has no peer and may be much slower. */
    private void measure(int rounds, int divisor) throws IOException, InterruptedException {
        for (int warmUp = 0; warmUp < 3; warmUp++) {
            Stream.of(Load.values()).forEach(load -> reference.run(load, divisor));
        }
        long allocated = THREADS.getThreadAllocatedBytes(proxy);
        for (int round = 0; round < rounds; round++) {
            for (Load load : Load.values()) {
                own.computeIfAbsent(load, _ -> new ArrayList<>()).add(reference.run(load, divisor) * divisor);
                if (peer != null) {
                    theirs.computeIfAbsent(load, _ -> new ArrayList<>()).add(peer.run(load, divisor));
                }
            }
            if (peer != null) {
                copies.add(peer.copy(Load.LARGE, divisor));
            }
        }
        allocated = THREADS.getThreadAllocatedBytes(proxy) - allocated;
        Thread.sleep(IDLING.dividedBy(10));
        long busy = THREADS.getThreadCpuTime(proxy);
        Thread.sleep(IDLING);
        busy = THREADS.getThreadCpuTime(proxy) - busy;

        printTable();
        if (peer != null) {
            judge("rate of posting alone, against C", median(theirs, Load.ALONE) / median(own, Load.ALONE), 0.9, true);
            judge(
                    "rate of posting together, against C",
                    median(theirs, Load.TOGETHER) / median(own, Load.TOGETHER),
                    0.9,
                    true);
            judge("round trip, against C", median(own, Load.ROUND_TRIP) / median(theirs, Load.ROUND_TRIP), 1.2, false);
            judge("large writes, against memcpy", median(copies) / median(own, Load.LARGE), 0.8, true);
        }
        judge(
                "rate together, against alone",
                rate(Load.TOGETHER, median(own, Load.TOGETHER)) / rate(Load.ALONE, median(own, Load.ALONE)),
                5,
                true);
        long operations =
                rounds * Stream.of(Load.values()).mapToLong(Load::operations).sum() / divisor;
        judge("bytes that the proxy allocates for each operation", (double) allocated / operations, 0.01, false);
        judge("percent of a core that an idle proxy uses", 100.0 * busy / IDLING.toNanos(), 2, false);
    }

    private void printTable() {
        System.out.println("\n| Median (range) | reference | C |\n| --- | --- | --- |");
        for (Load load : Load.values()) {
            System.out.println("| " + load.name().toLowerCase(Locale.ROOT) + " | " + cell(load, own.get(load)) + " | "
                    + cell(load, theirs.get(load)) + " |");
        }
        System.out.println("| memcpy | | " + cell(Load.LARGE, peer == null ? null : copies) + " |\n");
    }

    private static String cell(Load load, @Nullable List<Double> seconds) {
        if (seconds == null) {
            return "no peer on this device";
        }
        List<Double> figures = seconds.stream()
                .map(it -> switch (load) {
                    case ALONE, TOGETHER -> rate(load, it) / 1e6;
                    case ROUND_TRIP -> 1e6 / rate(load, it);
                    case LARGE -> rate(load, it) * load.bytes() / 1e9;
                })
                .toList();
        return String.format(
                Locale.ROOT,
                "%.3g %s (%.3g to %.3g)",
                median(figures),
                load == Load.ROUND_TRIP ? "µs" : load == Load.LARGE ? "GB/s" : "million/s",
                Collections.min(figures),
                Collections.max(figures));
    }

    private void judge(String what, double value, double target, boolean atLeast) {
        boolean miss = atLeast ? value < target : value > target;
        missed |= miss;
        System.out.printf(
                Locale.ROOT,
                "%s: %.2f (target: at %s %.2f)%s%n",
                what,
                value,
                atLeast ? "least" : "most",
                target,
                miss ? ", a miss" : "");
    }

    private static double rate(Load load, double seconds) {
        return load.operations() / seconds;
    }

    private static double median(Map<Load, List<Double>> times, Load load) {
        return median(requireNonNull(times.get(load)));
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
