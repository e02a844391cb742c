package dev.accord.internal.conformance.worker;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.natives.NativeInvoker;
import dev.accord.internal.conformance.provider.Devices;
import dev.accord.internal.conformance.provider.Opened;
import dev.accord.internal.conformance.provider.ProviderKind;
import dev.accord.internal.conformance.world.Seat;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Versions;
import dev.accord.kernel.Device;
import dev.accord.runtime.NotSupportedException;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A worker process. Its main thread only reads messages, so it ends with its supervisor whatever the provider does. */
public final class Worker {
    /** The exit status after a fault that no verdict describes. */
    private static final int BROKEN = 70;

    private record Loaded(Message.Start start, Api api, Device device, Opened provider) {}

    /** Ranks that are alike in this can use each other's fixtures. */
    private record Role(int rank, int ranks, boolean processes) {}

    private final Map<Role, RankRun> roles = new HashMap<>();
    private final Connection connection;
    private final CompletableFuture<Loaded> loaded = new CompletableFuture<>();
    private List<RankLine> lines = List.of();

    private Worker(Connection connection) {
        this.connection = connection;
    }

    /** The one argument is the supervisor's socket. */
    public static void main(String[] args) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler((_, thrown) -> {
            thrown.printStackTrace();
            Runtime.getRuntime().halt(BROKEN);
        });
        Connection connection = new Connection(SocketChannel.open(UnixDomainSocketAddress.of(args[0])));
        Worker worker = new Worker(connection);
        for (Optional<Message> next = connection.receive(); next.isPresent(); next = connection.receive()) {
            worker.take(next.get());
        }
        // A provider's exit handlers could hang or crash, and there is nobody left to tell.
        Runtime.getRuntime().halt(0);
    }

    private void take(Message message) {
        switch (message) {
            case Message.Start start -> Thread.ofPlatform().name("loader").start(() -> connection.send(load(start)));
            case Message.Run run ->
                lines = run.ranks().stream()
                        .map(rank -> start(run.entry(), rank, run.fresh()))
                        .toList();
            default -> lines.forEach(line -> line.deliver(message));
        }
    }

    private Message load(Message.Start start) {
        try {
            Api api = Versions.select(
                    Specs.read(start.specs().stream().map(Path::of).toList()).checked(), start.api());
            Device device = Devices.open(start.device());
            Opened provider = ProviderKind.parse(start.provider())
                    .open(api, start.shim() == null ? null : Path.of(start.shim()), device);
            loaded.complete(new Loaded(start, api, device, provider));
            return new Message.Ready(
                    provider.version(),
                    Optional.ofNullable(start.library())
                            .flatMap(NativeInvoker::loadedPath)
                            .orElse(null),
                    device.description());
        } catch (UnavailableException | NotSupportedException e) {
            return new Message.Refused(true, String.valueOf(e.getMessage()), null);
        } catch (BadInputException e) {
            Diagnostic first = e.diagnostics().getFirst();
            return new Message.Refused(false, first.message(), first.hint());
        }
    }

    private RankLine start(CaseEntry entry, int rank, boolean fresh) {
        Loaded ready = loaded.join();
        RankLine line = new RankLine(rank, connection);
        Seat seat = new Seat(
                rank,
                entry.ranks(),
                31 * ready.start().seed() + entry.id().hashCode(),
                ready.start().timeScale(),
                fresh,
                line);
        RankRun run = roles.computeIfAbsent(
                new Role(rank, entry.ranks(), entry.processes()),
                _ -> new RankRun(ready.api(), ready.provider(), ready.device()));
        Thread.ofPlatform().name("rank-" + rank).start(() -> {
            connection.send(
                    run.run(entry, seat, (from, steps) -> connection.send(new Message.Steps(rank, from, steps))));
            run.tearDown(line.awaitTearDown());
            connection.send(new Message.Idle(rank));
        });
        return line;
    }
}
