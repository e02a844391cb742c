package dev.accord.internal.conformance.worker;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.natives.NativeInvoker;
import dev.accord.internal.conformance.provider.Devices;
import dev.accord.internal.conformance.provider.HeaderLibrary;
import dev.accord.internal.conformance.provider.Opened;
import dev.accord.internal.conformance.provider.ProviderKind;
import dev.accord.internal.conformance.world.Disposal;
import dev.accord.internal.conformance.world.Seat;
import dev.accord.internal.conformance.world.SideChannel;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.files.PrivateFiles;
import dev.accord.internal.files.TempFolder;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.kernel.Device;
import dev.accord.runtime.NotSupportedException;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** A worker process. Its main thread only reads messages, so it ends with its supervisor whatever the provider does. */
public final class Worker {
    /** In place of a socket: the supervisor is at the other end of standard input and output. */
    public static final String STANDARD_STREAMS = "-";

    /** The exit status after a fault that no verdict describes. */
    private static final int BROKEN = 70;

    private record Loaded(Message.Start start, Api api, Device device, Opened provider) {}

    /** Ranks that are alike in this can use each other's fixtures. */
    private record Role(int rank, int ranks, boolean processes) {}

    private final Map<Role, RankRun> roles = new HashMap<>();
    private final Connection connection;
    private final CompletableFuture<Loaded> loaded = new CompletableFuture<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("rank-", 0).factory());
    private List<RankLine> lines = List.of();
    private Message.@Nullable Start start;
    private @Nullable Trials trials;

    Worker(Connection connection) {
        this.connection = connection;
    }

    /** The one argument is the supervisor's socket. */
    public static void main(String[] args) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler((_, thrown) -> {
            thrown.printStackTrace();
            Runtime.getRuntime().halt(BROKEN);
        });
        // Ctrl-C reaches the workers too. They go on until the supervisor ends them, so that it is not taken for a
        // crash.
        Runtime.getRuntime().addShutdownHook(new Thread(Worker::outlastSignal));
        Worker worker;
        Runnable deadline = () -> {};
        Optional<TempFolder> ownFolder = Optional.empty();
        if (args[0].equals(STANDARD_STREAMS)) {
            worker = new Worker(new Connection(System.in, OwnProcess.takeStandardOutput()));
            // It may be on another machine, where nothing else would end it.
            deadline = OwnProcess.deadline();
            ownFolder = standInFolder();
        } else {
            Leftovers.enrol(Path.of(args[0]).resolveSibling(""));
            worker = new Worker(new Connection(SocketChannel.open(UnixDomainSocketAddress.of(args[0]))));
        }
        worker.serve();
        deadline.run();
        Leftovers.removeNamedAfter(ProcessHandle.current().pid());
        ownFolder.ifPresent(TempFolder::close);
        OwnProcess.end(0, worker.start != null && worker.start.shim() != null);
    }

    /** Another machine lacks the run's folder. Each worker there has one of its own, since any of them may end first. */
    private static Optional<TempFolder> standInFolder() throws IOException {
        Path ofRun = TempFolder.base();
        if (Files.exists(ofRun)) {
            PrivateFiles.check(ofRun);
            return Optional.empty();
        }
        TempFolder own = new TempFolder(Files.createDirectories(requireNonNull(ofRun.getParent())), "accord-");
        System.setProperty("java.io.tmpdir", own.path().toString());
        return Optional.of(own);
    }

    /** Returns when the supervisor says to stop, or is gone. */
    void serve() {
        connection.send(new Message.Hello(ProcessHandle.current().pid(), OwnProcess.network()));
        while (true) {
            switch (connection.receive(_ -> {}).orElse(null)) {
                case null -> {
                    return;
                }
                case Message.Stop _ -> {
                    return;
                }
                case Message.Start given -> {
                    start = given;
                    threads.execute(() -> connection.send(load(given)));
                }
                case Message.Run run -> {
                    Meeting meeting = run.ranks().size() == run.entry().ranks()
                            ? new Meeting(run.ranks().size())
                            : null;
                    lines = run.ranks().stream()
                            .map(rank -> start(run, rank, meeting == null ? null : meeting.channel(rank)))
                            .toList();
                }
                case Message.Trial trial -> threads.execute(() -> connection.send(trials().run(trial)));
                case Message other -> lines.forEach(line -> line.deliver(other));
            }
        }
    }

    private synchronized Trials trials() {
        if (trials == null) {
            Loaded ready = loaded.join();
            trials = new Trials(ready.api(), ready.device(), ready.provider());
        }
        return trials;
    }

    private static void outlastSignal() {
        boolean signalled = Thread.getAllStackTraces().keySet().stream()
                .anyMatch(it -> it.getName().startsWith("SIG"));
        if (signalled) {
            new CompletableFuture<>().join();
        }
    }

    private Message load(Message.Start start) {
        try {
            Api api = Specs.loadOne(start.specs().stream().map(Path::of).toList(), start.api());
            Device device = Devices.open(start.device());
            ProviderKind kind = ProviderKind.parse(start.provider(), start.nic());
            Path shim = start.shim() == null ? null : Path.of(start.shim());
            if (start.survey()) {
                return new Message.Ready("", null, null, device.description(), kind.survey(api, shim, device));
            }
            Opened provider = kind.open(api, shim, device);
            if (start.deviceInclude() != null) {
                provider = provider.with(HeaderLibrary.under(Path.of(start.deviceInclude()), device.kind()));
            }
            loaded.complete(new Loaded(start, api, device, provider));
            return new Message.Ready(
                    provider.version(),
                    Optional.ofNullable(start.library())
                            .flatMap(NativeInvoker::loadedPath)
                            .orElse(null),
                    kind.loadedPlugIn().orElse(null),
                    device.description(),
                    List.of());
        } catch (UnavailableException | NotSupportedException e) {
            return new Message.Refused(true, String.valueOf(e.getMessage()), null);
        } catch (BadInputException e) {
            Diagnostic first = e.diagnostics().getFirst();
            return new Message.Refused(false, first.message(), first.hint());
        }
    }

    private RankLine start(Message.Run order, int rank, @Nullable SideChannel nearby) {
        Loaded ready = loaded.join();
        CaseEntry entry = order.entry();
        RankLine line = new RankLine(rank, connection, nearby);
        Seat seat = new Seat(
                rank,
                entry.ranks(),
                31 * ready.start().seed() + entry.id().hashCode(),
                order.timeScale(),
                order.fresh(),
                line);
        RankRun run = roles.computeIfAbsent(
                new Role(rank, entry.ranks(), entry.processes()),
                _ -> new RankRun(ready.api(), ready.provider(), ready.device()));
        threads.execute(() -> {
            Outbox outbox = new Outbox(rank, connection, order.traced());
            Message.Finished finished = run.run(entry, seat, outbox, !order.traced());
            if (finished.verdict().isFinding()) {
                outbox.open();
            }
            connection.send(finished);
            Disposal disposal = line.awaitTearDown().disposal();
            if (disposal != Disposal.KEEP_FIXTURES) {
                outbox.open();
            }
            run.tearDown(disposal);
            connection.send(new Message.Idle(rank, outbox.calls()));
        });
        return line;
    }
}
