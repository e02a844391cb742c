package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.natives.Transcript;
import dev.accord.internal.conformance.worker.Connection;
import dev.accord.internal.conformance.worker.Leftovers;
import dev.accord.internal.conformance.worker.Message;
import dev.accord.internal.conformance.worker.Worker;
import java.io.IOException;
import java.io.InputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One worker, from the supervisor's side. */
final class WorkerProcess {
    static final String CRASH_LOG = "crash.log";
    static final String SOCKET = "s";

    private static final Duration LEAVING = Duration.ofSeconds(10);

    final int rank;

    /** One from each process that was started, of which there should be one. */
    final List<Message.Hello> greetings = new CopyOnWriteArrayList<>();

    /** Done once its JVM has started, or it has ended. */
    final CompletableFuture<Boolean> greeted = new CompletableFuture<>();

    /** What it says once it has tried to load the provider; empty if it ends first. */
    final CompletableFuture<Optional<Message>> loaded = new CompletableFuture<>();

    /** Its own process, or its launcher's. */
    final Started started;

    private final Workshop workshop;
    private final Process process;
    private final Transcript transcript;
    private final CompletableFuture<Connection> connection = new CompletableFuture<>();
    private final CompletableFuture<Consumer<Event>> listener = new CompletableFuture<>();
    private volatile boolean killed;

    /** With no socket, it talks on its standard streams. */
    private WorkerProcess(Workshop workshop, int rank, Started started, @Nullable ServerSocketChannel server) {
        this.workshop = workshop;
        this.rank = rank;
        this.started = started;
        this.process = started.process();
        this.transcript = started.transcript();
        Thread reader = Thread.ofPlatform()
                .daemon()
                .start(
                        server == null
                                ? () -> read(new Connection(process.getInputStream(), process.getOutputStream()))
                                : () -> accept(server));
        // The JDK keeps in memory all that comes on the pipe of a process that has ended, and a child may go on
        // printing.
        var _ = process.onExit().thenRunAsync(() -> {
            if (!killed) {
                Leftovers.endProcesses(started.folders().getFirst());
            }
        });
        // A launcher may keep the line open, and a worker that never connects leaves none to close.
        var _ = process.onExit()
                .thenRunAsync(this::ended, CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS))
                .thenRun(reader::interrupt);
    }

    static WorkerProcess start(Workshop workshop, int rank) throws IOException {
        Path folder = workshop.scratch.newFolder();
        if (workshop.isLaunched(rank)) {
            Process process =
                    workshop.process(rank, folder, Worker.STANDARD_STREAMS).start();
            return new WorkerProcess(
                    workshop, rank, started(workshop, process, process.getErrorStream(), List.of(folder)), null);
        }
        ServerSocketChannel server = listen(folder);
        Process process = workshop.process(rank, folder, folder.resolve(SOCKET).toString())
                .start();
        process.getOutputStream().close();
        return new WorkerProcess(
                workshop, rank, started(workshop, process, process.getInputStream(), List.of(folder)), server);
    }

    /** Starts the ranks of one job, under the provider's launcher. They end together too. */
    static List<WorkerProcess> startTogether(Workshop workshop, int count) throws IOException {
        List<Path> folders = new ArrayList<>();
        List<ServerSocketChannel> servers = new ArrayList<>();
        while (folders.size() < count) {
            folders.add(workshop.scratch.newFolder());
            servers.add(listen(folders.getLast()));
        }
        // Its input stays open: Hydra can die of SIGPIPE when it passes the end of it on.
        Process process = workshop.job(folders).start();
        Started launcher = started(workshop, process, process.getInputStream(), folders);
        return IntStream.range(0, count)
                .mapToObj(rank -> new WorkerProcess(workshop, rank, launcher, servers.get(rank)))
                .toList();
    }

    private static ServerSocketChannel listen(Path folder) throws IOException {
        return ServerSocketChannel.open(StandardProtocolFamily.UNIX)
                .bind(UnixDomainSocketAddress.of(folder.resolve(SOCKET)));
    }

    private static Started started(Workshop workshop, Process process, InputStream output, List<Path> folders) {
        Launch launch = workshop.request.launch();
        return new Started(process, new Transcript(output, launch.wrap() == null ? _ -> {} : launch.echo()), folders);
    }

    /** Says where its messages go, and then its end. */
    void reportTo(Consumer<Event> events) {
        listener.complete(events);
    }

    void send(Message message) {
        connection.join().send(message);
    }

    boolean isAlive() {
        return process.isAlive();
    }

    String output() {
        return started.output();
    }

    /** How it ended, once its line is gone. */
    String fate() {
        return exits(Duration.ofSeconds(5)) ? started.fate() : "lost its connection";
    }

    /** Ends it and whatever it has started, and removes what they leave behind. */
    void kill() {
        killed = true;
        List<ProcessHandle> children = process.descendants().toList();
        // Ranks that were started together are on this machine, and their launcher ends only with the last.
        if (!workshop.request.launch().isDirect()
                && connection.isDone()
                && (workshop.request.launch().wrap() != null || !workshop.startsRanksTogether())) {
            // A tool has its summary to print, and only the worker itself can end on another machine.
            send(new Message.Stop());
            var _ = exits(workshop.request.manner().scaled(LEAVING));
        }
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        if (workshop.request.launch().wrap() != null) {
            var _ = transcript.text();
        }
        if (workshop.isLaunched(rank)) {
            children.forEach(child -> Leftovers.removeNamedAfter(child.pid()));
        }
        Leftovers.endProcesses(started.folders().getFirst());
        started.folders().forEach(Leftovers::removeFiles);
    }

    private boolean exits(Duration limit) {
        try {
            return process.waitFor(limit);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void accept(ServerSocketChannel server) {
        try (server;
                SocketChannel socket = server.accept()) {
            read(new Connection(socket));
            // A worker whose socket closes takes its supervisor for dead.
            var _ = exits(Duration.ofDays(1));
        } catch (IOException _) {
            // It ended before it connected.
        }
    }

    private void read(Connection open) {
        connection.complete(open);
        open.send(workshop.start(rank));
        for (Optional<Message> next = open.receive(transcript::add);
                next.isPresent();
                next = open.receive(transcript::add)) {
            switch (next.get()) {
                case Message.Hello hello -> greeted.complete(greetings.add(hello));
                case Message.Ready _, Message.Refused _ -> loaded.complete(next);
                case Message said -> listener.join().accept(new Event(this, said));
            }
        }
        ended();
    }

    private void ended() {
        loaded.complete(Optional.empty());
        greeted.complete(false);
        var _ = listener.thenAccept(events -> events.accept(new Event(this, null)));
    }
}
