package dev.accord.internal.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.conformance.catalog.Depth;
import dev.accord.internal.conformance.catalog.Selection;
import dev.accord.internal.conformance.reproduce.Reproducer;
import dev.accord.internal.conformance.supervisor.Launch;
import dev.accord.internal.conformance.supervisor.Manner;
import dev.accord.internal.conformance.supervisor.RunRequest;
import dev.accord.internal.conformance.supervisor.Shard;
import dev.accord.internal.conformance.supervisor.Supervisor;
import dev.accord.internal.conformance.supervisor.Target;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Versions;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Waivers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What the tests of whole runs share. */
public final class Runs {
    public static final List<Path> SHIPPED = List.of(Path.of(System.getProperty("accord.home"), "spec"));
    private static final List<Api> APIS = Specs.read(SHIPPED).checked();
    public static final Api FABRIC = Versions.select(APIS, "fabric");
    public static final Api COMPUTE = Versions.select(APIS, "compute");
    public static final Api RMA = Versions.select(APIS, "rma");
    public static final Api CCL = Versions.select(APIS, "ccl");

    /** A program's exit status, and all that it printed. */
    public record Exited(int status, String output) {}

    private Runs() {}

    public static Results run(List<Path> specs, String provider, String device, double timeScale, String... select) {
        return run(request(specs, provider, device, timeScale, true, select));
    }

    public static Results run(RunRequest request) {
        return new Supervisor(request, Waivers.NONE, null).run(_ -> {});
    }

    public static RunRequest request(
            List<Path> specs, String provider, String device, double timeScale, boolean keepTraces, String... select) {
        return new RunRequest(
                specs,
                specs.equals(SHIPPED),
                null,
                new Target(provider, null, null, List.of(), device, null),
                new Selection(List.of(select), false),
                Shard.WHOLE,
                new Manner(1, timeScale, false, false, keepTraces),
                Launch.DEFAULT);
    }

    /** The same request, with more or fewer combinations of each case's parameters. */
    public static RunRequest atDepth(RunRequest request, Depth depth) {
        return new RunRequest(
                request.specs(),
                request.shipped(),
                request.api(),
                request.target(),
                new Selection(request.selection().globs(), depth, List.of()),
                request.shard(),
                request.manner(),
                request.launch());
    }

    /** MPI's launchers listen on every interface, so one gets a network that has only loopback, where that can be made. */
    public static RunRequest underMpi(String provider, String launcher, String api, String... select)
            throws IOException {
        Path loopback = SHIPPED.getFirst().resolveSibling("scripts/loopback.sh");
        boolean apart = execute(SHIPPED.getFirst(), loopback.toString(), "true").status() == 0;
        String command = (apart ? "'" + loopback + "' " : "") + launcher;
        return new RunRequest(
                SHIPPED,
                true,
                api,
                Target.of(provider),
                new Selection(List.of(select), false),
                Shard.WHOLE,
                new Manner(1, 2, false, false, false),
                new Launch(null, null, command, _ -> {}));
    }

    public static CaseResult find(Results results, String id) {
        return results.cases().stream()
                .filter(it -> it.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static Exited execute(Path folder, String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Exited(process.onExit().join().exitValue(), output);
    }

    /** Writes a case's reproducer, and builds it. */
    public static Path buildReproducer(Results results, String id, Api api, Path folder) throws IOException {
        Reproducer.of(results, id, List.of(api)).write(folder);
        Exited build = execute(folder, "make", "repro", "CFLAGS=-Wall -Wextra -Werror");
        assertThat(build.status()).as(build.output()).isZero();
        return folder;
    }
}
