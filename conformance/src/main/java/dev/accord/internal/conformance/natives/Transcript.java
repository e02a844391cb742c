package dev.accord.internal.conformance.natives;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.time.Duration;
import java.util.function.Consumer;

/** The end of what a process has printed, however much that is. */
public final class Transcript {
    private static final int KEPT = 32 << 10;

    private final StringBuilder text = new StringBuilder();
    private final Consumer<String> echo;
    private final InputStream stream;
    private final Thread reader;

    /** Reads a stream on a thread of its own, and shows each piece to {@code echo}. */
    public Transcript(InputStream stream, Consumer<String> echo) {
        this.stream = stream;
        this.echo = echo;
        this.reader = Thread.ofPlatform().daemon().unstarted(this::read);
        reader.start();
    }

    public synchronized void add(String more) {
        echo.accept(more);
        // Cutting it for each piece would make this reader slower than a flood.
        if (text.append(more).length() > 8 * KEPT) {
            text.delete(0, text.length() - KEPT);
        }
    }

    /** Forgets all so far. */
    public synchronized void clear() {
        text.setLength(0);
    }

    /** All since then, once no more has come for a moment. */
    public String text() {
        String seen = snapshot();
        try {
            for (int round = 0;
                    round < 50
                            && !reader.join(Duration.ofMillis(10))
                            && !snapshot().equals(seen);
                    round++) {
                seen = snapshot();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        return snapshot();
    }

    /** The same, of a process that has ended. A child of it may hold the stream open, and is not waited for long. */
    public String last() {
        try {
            var _ = reader.join(Duration.ofSeconds(5));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        return snapshot();
    }

    private synchronized String snapshot() {
        return text.substring(Math.max(0, text.length() - KEPT));
    }

    private void read() {
        char[] chunk = new char[4096];
        try (Reader in = new java.io.InputStreamReader(stream, UTF_8)) {
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                add(new String(chunk, 0, count));
            }
        } catch (IOException _) {
            // Killing the process closes the stream.
        }
    }
}
