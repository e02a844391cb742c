package dev.accord.internal.benchmarks;

import dev.accord.internal.benchmarks.compute.InC;
import dev.accord.internal.benchmarks.compute.Timed;
import dev.accord.internal.benchmarks.compute.Workload;
import dev.accord.internal.files.TempFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Takes a device and a number of rounds, times kernels beside their peers, and exits with 1 if a target is missed. */
public final class ComputeBenchmark {
    private static final TimeValue ITERATION = TimeValue.milliseconds(200);

    private final String device;
    private final List<String> contenders = new ArrayList<>();
    private final Map<String, List<Double>> millis = new HashMap<>();
    private boolean missed;

    private ComputeBenchmark(String device) {
        this.device = device;
    }

    public static void main(String[] args) throws IOException, RunnerException {
        DeviceRun run = DeviceRun.of(args, 3);
        ComputeBenchmark benchmark = new ComputeBenchmark(run.device());
        try (TempFolder peers = new TempFolder("accord-peers")) {
            benchmark.enter(peers.path());
            benchmark.measure(peers.path(), run.rounds(), run.number());
        }
        benchmark.report();
        System.exit(benchmark.missed ? 1 : 0);
    }

    private void enter(Path peers) {
        if (!device.equals("jvm")) {
            contenders.add(device);
        }
        if (device.startsWith("opencl")) {
            missed |= !enterPeer(Timed.OPENCL_C, peers);
        }
        contenders.addAll(List.of("jvm", Timed.STREAMS));
        enterPeer(Timed.OPENMP_C, peers);
    }

    private boolean enterPeer(String peer, Path folder) {
        try {
            InC.build(peer.replace(".c", ""), folder);
            return contenders.add(peer);
        } catch (IOException e) {
            System.out.println(
                    peer + " is not measured; it needs gcc, and opencl.c the OpenCL headers: " + e.getMessage());
            return false;
        }
    }

    private void measure(Path peers, int rounds, int number) throws RunnerException {
        for (RunResult result : new Runner(new OptionsBuilder()
                        .include(Pattern.quote(Timed.class.getName()))
                        .param(
                                "round",
                                IntStream.rangeClosed(1, rounds)
                                        .mapToObj(Integer::toString)
                                        .toArray(String[]::new))
                        .param("who", contenders.toArray(String[]::new))
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.MILLISECONDS)
                        .forks(1)
                        .warmupIterations(4)
                        .warmupTime(ITERATION)
                        .measurementIterations(5)
                        .measurementTime(ITERATION)
                        .jvmArgs(
                                "-Xmx2g",
                                "--enable-native-access=ALL-UNNAMED",
                                "--sun-misc-unsafe-memory-access=allow",
                                "-D" + Timed.PEERS + "=" + peers,
                                "-D" + Timed.PEER_DEVICE + "=" + number)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run()) {
            List<Double> times = millis.computeIfAbsent(
                    result.getParams().getParam("task") + result.getParams().getParam("who"), _ -> new ArrayList<>());
            result.getBenchmarkResults().stream()
                    .flatMap(it -> it.getIterationResults().stream())
                    .forEach(it -> times.add(it.getPrimaryResult().getScore()));
        }
    }

    private void report() {
        System.out.println("\n| Median, ms | " + String.join(" | ", contenders) + " |\n|"
                + " --- |".repeat(contenders.size() + 1));
        for (Workload workload : Workload.values()) {
            System.out.println(contenders.stream()
                    .map(it -> String.format(Locale.ROOT, "%.3g", median(workload, it)))
                    .collect(Collectors.joining(" | ", "| " + name(workload) + " | ", " |")));
        }
        System.out.println();
        for (Workload workload : Workload.values()) {
            if (contenders.contains(Timed.OPENCL_C)) {
                judge(workload, device, Timed.OPENCL_C, workload == Workload.IDLE ? 1 / 1.5 : 0.95);
            }
            if (workload != Workload.IDLE) {
                judge(workload, "jvm", Timed.STREAMS, 1);
            }
        }
    }

    private void judge(Workload workload, String own, String peer, double target) {
        double speed = median(workload, peer) / median(workload, own);
        missed |= speed < target;
        System.out.printf(
                Locale.ROOT,
                "%s: %s has %.2f of the speed of %s (target: %.2f)%s%n",
                name(workload),
                own,
                speed,
                peer,
                target,
                speed < target ? ", a miss" : "");
    }

    private double median(Workload workload, String contender) {
        List<Double> times = millis.getOrDefault(workload + contender, List.of()).stream()
                .sorted()
                .toList();
        return times.get(times.size() / 2);
    }

    private static String name(Workload workload) {
        return workload.name().toLowerCase(Locale.ROOT);
    }
}
