package dev.accord.internal.conformance.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.results.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.Optional;
import java.util.function.Consumer;

/** One end of the line between a supervisor and a worker: a message in JSON on each line of text. */
public final class Connection {
    private static final String START = "{\"message-kind\"";

    private final BufferedReader in;
    private final OutputStream out;

    public Connection(InputStream in, OutputStream out) {
        this.in = new BufferedReader(new java.io.InputStreamReader(in, UTF_8));
        this.out = out;
    }

    public Connection(SocketChannel socket) {
        this(Channels.newInputStream(socket), Channels.newOutputStream(socket));
    }

    /** Does nothing once the other end is gone: its reader finds that out. */
    public synchronized void send(Message message) {
        byte[] line;
        try {
            line = (Json.MAPPER.writeValueAsString(message) + "\n").getBytes(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        try {
            out.write(line);
            out.flush();
        } catch (IOException _) {
            // As above.
        }
    }

    /**
     * Empty when the other end is gone, or no longer makes sense.
     *
     * @param other gets the lines that are not messages, such as a launcher's own
     */
    public Optional<Message> receive(Consumer<String> other) {
        try {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                // A launcher may put a label before each line.
                int start = line.indexOf(START);
                if (start >= 0) {
                    return Optional.of(Json.MAPPER.readValue(line.substring(start), Message.class));
                }
                other.accept(line + "\n");
            }
            return Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
