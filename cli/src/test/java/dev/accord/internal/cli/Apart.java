package dev.accord.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A run of the command in namespaces of its own, where every process and all shared memory are its doing. */
final class Apart implements AutoCloseable {
    /** Set, it has {@code ./accord} run, whose class caches leave more of a short run to its cases. */
    private static final String BUILT = "accord.built";

    private static final List<String> UNSHARE =
            List.of("unshare", "--map-root-user", "--net", "--ipc", "--pid", "--mount-proc", "--kill-child");

    final ProcessHandle runner;

    private final Path folder;
    private final Process outer;
    private final ProcessHandle init;
    private final BufferedReader said;
    private final Map<Long, Duration> used = new HashMap<>();

    Apart(Path folder, List<String> options, Object... arguments) throws IOException {
        Invocation probe = Invocation.of(UNSHARE, List.of("true"));
        assumeTrue(probe.status() == 0, () -> "this kernel makes no namespaces: " + probe.out());
        this.folder = folder;
        Files.createDirectories(folder.resolve("shm"));
        Path temporary = Files.createDirectories(folder.resolve("t"));
        List<String> command = new ArrayList<>();
        if (Boolean.getBoolean(BUILT) && options.isEmpty()) {
            command.add(Invocation.HOME.resolve("accord").toString());
            Stream.of(arguments).map(Object::toString).forEach(command::add);
        } else {
            command.addAll(Invocation.command(arguments));
            command.addAll(1, options);
            command.addAll(1, List.of("-XX:-UsePerfData", "-Djava.io.tmpdir=" + temporary));
        }
        command.addAll(0, List.of("sh", "src/test/resources/apart.sh", folder.toString(), "TMPDIR=" + temporary));
        command.addAll(0, UNSHARE);
        outer = new ProcessBuilder(command).redirectErrorStream(true).start();
        said = outer.inputReader(UTF_8);
        assertThat(said.readLine()).isEqualTo("started");
        init = outer.children().findFirst().orElseThrow();
        runner = init.children().findFirst().orElseThrow();
    }

    /** An orphan that has ended is listed until it is reaped, but has no command any more. */
    List<ProcessHandle> processes() {
        return init.descendants().filter(it -> it.info().command().isPresent()).toList();
    }

    List<ProcessHandle> workers() {
        return processes().stream()
                .filter(it -> it.info().command().orElse("").endsWith("/java") && !it.equals(runner))
                .toList();
    }

    /** The processor time that it has been seen to use, which a busy machine does not change. */
    Duration work() {
        init.descendants().forEach(it -> it.info().totalCpuDuration().ifPresent(time -> used.put(it.pid(), time)));
        return used.values().stream().reduce(Duration.ZERO, Duration::plus);
    }

    /** Gives whether that came true before the runner ended. */
    boolean await(BooleanSupplier condition) throws InterruptedException {
        while (runner.isAlive() && !condition.getAsBoolean()) {
            Thread.sleep(40);
        }
        return runner.isAlive();
    }

    /** Signals the runner, or all of its process group, as a terminal does. */
    void signal(String name, boolean group) throws IOException {
        Invocation.of(List.of("sh", "-c"), List.of("kill -s " + name + " -- " + (group ? "-" : "") + runner.pid()));
    }

    /** Waits for the runner and gives its status. A process that stays makes the test run out of time. */
    int assertLeavesNothing() throws IOException, InterruptedException {
        int status = Integer.parseInt(said.readLine());
        // A process that is starting a program has no command for a moment.
        for (int quiet = 0; quiet < 2; quiet = processes().isEmpty() ? quiet + 1 : 0) {
            Thread.sleep(40);
        }
        outer.getOutputStream().close();
        assertThat(said.lines()).as("System V shared memory").isEmpty();
        assertThat(folder.resolve("shm")).isEmptyDirectory();
        assertThat(folder.resolve("t")).isEmptyDirectory();
        assertThat(log()).doesNotContain("\tat ", "a fault in Accord");
        return status;
    }

    String log() throws IOException {
        return Files.readString(folder.resolve("log"));
    }

    @Override
    public void close() {
        init.destroyForcibly();
        outer.onExit().join();
    }
}
