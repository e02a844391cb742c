package dev.accord.internal.conformance.supervisor;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.conformance.natives.Installation;
import dev.accord.internal.conformance.natives.Preloads;
import dev.accord.internal.conformance.natives.ShimBuilder;
import dev.accord.internal.conformance.provider.Mpi;
import dev.accord.internal.conformance.provider.ProviderKind;
import dev.accord.internal.conformance.worker.Leftovers;
import dev.accord.internal.conformance.worker.Message;
import dev.accord.internal.conformance.worker.Worker;
import dev.accord.internal.model.Api;
import dev.accord.internal.results.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that it takes to start a worker for one provider and API: the shim, the environment and the command. */
final class Workshop {
    /** The launcher script names a cache of loaded classes here, which takes most of the time out of a JVM's start. */
    private static final String AOT_CACHE = "accord.aot";

    final RunRequest request;
    final ProviderKind provider;
    final Scratch scratch;
    private final Api api;
    private final boolean survey;
    private final @Nullable Installation installation;
    private final @Nullable Path shim;
    private final Preloads preloads;

    /** The command that starts all the ranks of a case, for a provider that needs one. */
    private final @Nullable String together;

    /**
     * Builds the shim, if the provider needs one.
     *
     * @param survey whether workers only list what is installed
     */
    Workshop(Api api, RunRequest request, Scratch scratch, boolean survey) throws IOException {
        this.api = api;
        this.request = request;
        this.scratch = scratch;
        this.survey = survey;
        this.provider = request.target().kind();
        this.together = provider.startsRanksTogether()
                ? Objects.requireNonNullElseGet(
                        request.launch().launcher(),
                        () -> provider.launcher(request.target().prefix()))
                : null;
        this.installation =
                provider.installation(api, request.target().prefix()).orElse(null);
        this.shim = installation == null ? null : new ShimBuilder(api, installation, scratch.newFolder()).build();
        this.preloads = shim == null
                ? new Preloads(scratch.newFolder())
                : new Preloads(
                        Stream.concat(Stream.of(shim), provider.plugIns().stream())
                                .toList(),
                        scratch.newFolder());
    }

    Results.@Nullable Build build() {
        if (installation == null) {
            return null;
        }
        List<String> compileFlags = new ArrayList<>(installation.compileFlags());
        if (preloads.isSanitized()) {
            compileFlags.add("-fsanitize=address");
        }
        return new Results.Build(
                compileFlags, installation.linkFlags(), provider.environment(), wrapper(installation), together);
    }

    /** The compiler wrapper that a program needs, if the library is MPI's or links it. */
    private @Nullable List<String> wrapper(Installation installed) {
        if (installed.linkFlags().isEmpty()) {
            return installed.compiler().words();
        }
        return together == null
                ? null
                : Mpi.wrapperFor(Path.of(installed.linkFlags().getFirst())).orElse(null);
    }

    Message.Start start(int rank) {
        return new Message.Start(
                // Reading specs is most of a worker's start, and each shipped API has a folder of its own.
                request.shipped()
                        ? List.of(Path.of(request.absoluteSpecs().getFirst(), api.name())
                                .toString())
                        : request.absoluteSpecs(),
                Objects.requireNonNullElse(request.api(), api.name()),
                request.target().provider(),
                request.target().nic(rank),
                shim == null ? null : shim.toString(),
                installation == null ? null : installation.library(),
                request.target().device(),
                Optional.ofNullable(request.target().deviceInclude())
                        .map(it -> it.toAbsolutePath().toString())
                        .orElse(null),
                request.manner().seed(),
                survey);
    }

    boolean isLaunched(int rank) {
        return rank > 0 && request.launch().launcher() != null && together == null;
    }

    boolean startsRanksTogether() {
        return together != null;
    }

    /** The launcher's process, for a worker in each of some folders. */
    ProcessBuilder job(List<Path> folders) {
        List<String> parts = new ArrayList<>();
        for (Path folder : folders) {
            parts.addAll(parts.isEmpty() ? List.of("-n", "1") : List.of(":", "-n", "1"));
            List<String> worker =
                    worker(folder, folder.resolve(WorkerProcess.SOCKET).toString());
            parts.addAll(inEnvironment(
                    worker, Map.of(Leftovers.VARIABLE, folders.getFirst().toString())));
        }
        ProcessBuilder builder = new ProcessBuilder(shell(requireNonNull(together), parts)).redirectErrorStream(true);
        provider.environment().forEach(builder.environment()::putIfAbsent);
        builder.environment().putAll(Mpi.keepingFilesIn(folders.getFirst()));
        builder.environment().putAll(preloads.launchersEnvironment());
        builder.environment().put(Leftovers.VARIABLE, folders.getFirst().toString());
        return builder;
    }

    /**
     * The process of a rank's worker.
     *
     * @param line its socket, or that it has the standard streams
     */
    ProcessBuilder process(int rank, Path folder, String line) {
        List<String> command = worker(folder, line);
        String wrap = request.launch().wrap();
        if (!isLaunched(rank)) {
            ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
            builder.environment().putAll(environment());
            builder.environment().put(Leftovers.VARIABLE, folder.toString());
            // A debugger may want the terminal.
            return wrap != null
                            && Optional.ofNullable(System.console())
                                    .filter(java.io.Console::isTerminal)
                                    .isPresent()
                    ? builder.redirectInput(ProcessBuilder.Redirect.INHERIT)
                    : builder;
        }
        return new ProcessBuilder(shell(requireNonNull(request.launch().launcher()), inEnvironment(command, Map.of())));
    }

    private List<String> worker(Path folder, String line) {
        Path crashLog = folder.resolve(WorkerProcess.CRASH_LOG);
        String wrap = request.launch().wrap();
        return wrap == null ? java(crashLog, line) : shell(wrap, java(crashLog, line));
    }

    /** Not every launcher passes variables on, and none should itself run with those that are for the worker. */
    private List<String> inEnvironment(List<String> command, Map<String, String> more) {
        List<String> remote = new ArrayList<>(List.of("env"));
        Map<String, String> environment = environment();
        environment.putAll(more);
        environment.forEach((name, value) -> remote.add(name + "=" + value));
        remote.addAll(command);
        return remote;
    }

    private List<String> java(Path crashLog, String line) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Xmn64m",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:-DumpReplayDataOnError",
                "-XX:ErrorFile=" + crashLog,
                "-Djava.io.tmpdir=" + scratch.root()));
        String cache = System.getProperty(AOT_CACHE);
        if (cache != null) {
            command.addAll(List.of(
                    "-XX:AOTCache=" + cache,
                    "-XX:+UnlockDiagnosticVMOptions",
                    "-XX:-AOTAdapterCaching",
                    "-Xlog:disable"));
        }
        command.addAll(List.of("-cp", ClassPath.current(), Worker.class.getName(), line));
        return command;
    }

    private Map<String, String> environment() {
        Map<String, String> variables = new TreeMap<>(provider.environment());
        variables.putAll(Pocl.environment(scratch.root()));
        variables.replaceAll((name, value) -> System.getenv().getOrDefault(name, value));
        variables.putAll(preloads.environment());
        return variables;
    }

    private static List<String> shell(String prefix, List<String> command) {
        return Stream.concat(Stream.of("/bin/sh", "-c", prefix + " \"$@\"", "sh"), command.stream())
                .toList();
    }
}
