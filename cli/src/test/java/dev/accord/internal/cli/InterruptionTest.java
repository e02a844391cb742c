package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.results.Results;
import dev.accord.internal.results.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run that is stopped leaves its results so far, and nothing else. */
@Timeout(300)
class InterruptionTest {
    @TempDir
    Path folder;

    /** The runner leads a process group, as in a terminal, whose Ctrl-C goes to all of the group. */
    @ParameterizedTest
    @CsvSource({"INT, -", "KILL, ''"})
    void leavesResultsAndNoWorkerOrFile(String signal, String group) throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("t"));
        List<String> command = new ArrayList<>(Invocation.command(
                "conform",
                "--provider",
                "libfabric:shm",
                "--select",
                "fabric/msg",
                "--select",
                "fabric/rma",
                "--exhaustive",
                "--timeout-scale",
                20,
                "--jobs",
                1,
                "--out",
                folder));
        command.add(1, "-Djava.io.tmpdir=" + temporary);
        command.addAll(0, List.of("setsid", "env", "--default-signal=INT"));
        Process runner = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        List<ProcessHandle> workers = List.of();
        try {
            while (!Files.exists(folder.resolve("junit.xml"))
                    || sharedFiles(workers).isEmpty()) {
                assertThat(runner.isAlive()).isTrue();
                LockSupport.parkNanos(10_000_000);
                workers = runner.descendants().toList();
            }
            Invocation.of(List.of("sh", "-c"), List.of("kill -s " + signal + " -- " + group + runner.pid()));
            runner.waitFor();
        } finally {
            runner.destroy();
        }
        for (ProcessHandle worker : workers) {
            // An orphan that has ended is still listed until something reaps it, but has no command any more.
            while (worker.info().command().isPresent()) {
                Thread.sleep(20);
            }
        }

        assertThat(sharedFiles(workers)).isEmpty();
        assertThat(temporary).isEmptyDirectory();
        Results results = ResultsFile.read(folder);
        assertThat(results.cases()).isNotEmpty().noneMatch(it -> it.message().contains("the worker"));
        assertThat(results.notRun()).isPositive();
        assertThat(folder.resolve("index.html")).content().contains("The run is unfinished");
        if (!signal.equals("KILL")) {
            assertThat(folder.resolve("log"))
                    .content()
                    .contains("The run stopped with " + results.notRun())
                    .doesNotContain("error");
        }
    }

    private static List<Path> sharedFiles(List<ProcessHandle> workers) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("/dev/shm"))) {
            return files.filter(file -> workers.stream()
                            .anyMatch(it -> file.getFileName().toString().startsWith(it.pid() + ":")))
                    .toList();
        }
    }
}
