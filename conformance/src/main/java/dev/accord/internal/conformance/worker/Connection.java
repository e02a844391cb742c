package dev.accord.internal.conformance.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.results.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.Optional;

/** One end of the socket between a supervisor and a worker: a message in JSON on each line. */
public final class Connection implements AutoCloseable {
    private final SocketChannel socket;
    private final BufferedReader in;

    public Connection(SocketChannel socket) {
        this.socket = socket;
        this.in = new BufferedReader(new java.io.InputStreamReader(Channels.newInputStream(socket), UTF_8));
    }

    /** Does nothing once the other end is gone: its reader finds that out. */
    public synchronized void send(Message message) {
        ByteBuffer line;
        try {
            line = UTF_8.encode(Json.MAPPER.writeValueAsString(message) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        try {
            while (line.hasRemaining()) {
                socket.write(line);
            }
        } catch (IOException _) {
            close();
        }
    }

    /** Empty when the other end is gone, or no longer makes sense. */
    public Optional<Message> receive() {
        try {
            String line = in.readLine();
            return line == null ? Optional.empty() : Optional.of(Json.MAPPER.readValue(line, Message.class));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException _) {
            // It is closed either way.
        }
    }
}
