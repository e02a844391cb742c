package dev.accord.internal.conformance.supervisor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.conformance.worker.Connection;
import dev.accord.internal.conformance.worker.Message;
import dev.accord.internal.conformance.worker.Worker;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One worker, from the supervisor's side. */
final class WorkerProcess {
    private static final int OUTPUT_KEPT = 4096;
    private static final Pattern JVM_CRASH =
            Pattern.compile("(?s)#\\s+(SIG\\w+) .*?# Problematic frame:\\n# \\S+\\s+([^\\n]*)");
    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "SIGILL", 6, "SIGABRT", 7, "SIGBUS", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV", 15, "SIGTERM");

    private final Process process;
    private final CompletableFuture<Connection> connection = new CompletableFuture<>();
    private final StringBuilder output = new StringBuilder();
    private final Thread outputReader;

    /** Starts it. Its messages, and then its end, go to {@code events}. */
    WorkerProcess(Scratch scratch, Map<String, String> environment, Message.Start start, BlockingQueue<Event> events)
            throws IOException {
        Path folder = scratch.newFolder();
        Path socket = folder.resolve("s");
        ServerSocketChannel server =
                ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket));
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:ErrorFile=" + folder.resolve("crash.log"),
                "-Djava.io.tmpdir=" + scratch.root(),
                "-cp",
                System.getProperty("java.class.path"),
                Worker.class.getName(),
                socket.toString());
        environment.forEach(builder.environment()::putIfAbsent);
        chainSignals(builder.environment());
        process = builder.redirectErrorStream(true).start();
        process.getOutputStream().close();
        outputReader = Thread.ofPlatform().daemon().start(this::readOutput);
        Thread reader = Thread.ofPlatform().daemon().start(() -> {
            readMessages(server, start, events);
            events.add(new Event(this, null));
        });
        // A child that the provider forked keeps the socket open, and a worker that never connects leaves none to
        // close.
        var _ = process.onExit().thenRunAsync(() -> {
            join(reader, Duration.ofMillis(500));
            reader.interrupt();
        });
    }

    long pid() {
        return process.pid();
    }

    void send(Message message) {
        connection.join().send(message);
    }

    /** The end of what it has printed since the last call. */
    String takeOutput() {
        synchronized (output) {
            String text = output.toString();
            output.setLength(0);
            return text;
        }
    }

    /** How it ended, once it is gone, as in "was killed by SIGSEGV". */
    String fate() {
        try {
            if (!process.waitFor(5, TimeUnit.SECONDS)) {
                return "lost its connection";
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return "was interrupted";
        }
        join(outputReader, Duration.ofMillis(500));
        synchronized (output) {
            Matcher crash = JVM_CRASH.matcher(output);
            if (crash.find()) {
                return "was killed by " + crash.group(1) + " at "
                        + crash.group(2).strip().replaceAll("\\s+", " ");
            }
        }
        String signal = SIGNALS.get(process.exitValue() - 128);
        return signal == null ? "exited with status " + process.exitValue() : "was killed by " + signal;
    }

    /** Ends it, and whatever it has started. */
    void kill() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    /**
     * Some providers install signal handlers long after they are loaded, and would take the SIGSEGVs that the JVM
     * raises for itself. With the JDK's libjsig they get only those that the JVM does not want.
     */
    private static void chainSignals(Map<String, String> environment) {
        Path jsig = Path.of(System.getProperty("java.home"), "lib", "libjsig.so");
        if (Files.isRegularFile(jsig)) {
            environment.merge("LD_PRELOAD", jsig.toString(), (theirs, ours) -> theirs + ":" + ours);
        }
    }

    private void readMessages(ServerSocketChannel server, Message.Start start, BlockingQueue<Event> events) {
        try (server;
                Connection open = new Connection(server.accept())) {
            connection.complete(open);
            open.send(start);
            for (Optional<Message> next = open.receive(); next.isPresent(); next = open.receive()) {
                events.add(new Event(this, next.get()));
            }
        } catch (IOException _) {
            // It ended before it connected.
        }
    }

    private void readOutput() {
        char[] chunk = new char[OUTPUT_KEPT];
        try (java.io.Reader in = process.inputReader(UTF_8)) {
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                synchronized (output) {
                    output.append(chunk, 0, count).delete(0, Math.max(0, output.length() - OUTPUT_KEPT));
                }
            }
        } catch (IOException _) {
            // Killing the process closes the stream.
        }
    }

    private static void join(Thread thread, Duration limit) {
        try {
            var _ = thread.join(limit);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
